package browsertest

// InLanguage names a page, for Open or Go, in the language with this tag.
func InLanguage(tag, page string) string {
	if tag == "en" {
		return page
	}
	return tag + "/" + page
}
