package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/marking"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// TeachPage is the prose page that ends with the Guide.
const TeachPage = "teach"

// Guide is the marking guide, made from the rubric that Review marks with.
func Guide() app.UI {
	parts := []app.UI{say("", words.New("review.guide-intro"))}
	for _, part := range marking.Written {
		title := words.New("review.guide-part", "part", part.Title, "worth", part.Weight)
		parts = append(parts, app.H3().Body(widget.Say(title)), bullets("", part.Guide))
	}
	var scored []words.Message
	for _, part := range marking.Scored {
		scored = append(scored, words.New("review.guide-part", "part", part.Title, "worth", part.Weight))
	}
	parts = append(parts, say("", words.New("review.scored")), bullets("", scored))
	return section("marking-guide", words.New("review.guide"), parts...)
}
