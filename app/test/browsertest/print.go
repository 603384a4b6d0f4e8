package browsertest

import (
	"io"
	"regexp"

	"github.com/go-rod/rod/lib/proto"
)

// PDF is the page as it would be printed on Letter paper, which is shorter than A4.
func (p *Page) PDF() []byte {
	p.t.Helper()
	stream, err := p.Rod.Timeout(patience).PDF(&proto.PagePrintToPDF{})
	must(p.t, err)
	file, err := io.ReadAll(stream)
	must(p.t, err)
	return file
}

// PrintedPages counts the sheets that the page would take.
func (p *Page) PrintedPages() int {
	p.t.Helper()
	return len(regexp.MustCompile(`/Type /Page\b`).FindAll(p.PDF(), -1))
}
