package catalogue

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// use is a place where code says a message.
type use struct {
	where string
	id    string // "" if the id or a name is not a literal
	names []string
}

// The Go functions that take an id and its arguments.
var speakers = []string{"words.New", "words.Text", "widget.T"}

// scriptUse matches say("id") and say("id", { name: value, other }) in TypeScript.
var (
	scriptUse  = regexp.MustCompile(`\bsay\(\s*"([^"]+)"(?:,\s*\{([^}]*)\})?`)
	scriptName = regexp.MustCompile(`(?:^|,)\s*(\w+)\s*(?::|,|$)`)
	bracketed  = regexp.MustCompile(`\([^()]*\)`)
)

// findUses reads a checkout's source, without its tests.
func findUses(checkout fs.FS) ([]use, error) {
	var uses []use
	for _, top := range []string{"app", "checks", "exercises", "web/src"} {
		err := fs.WalkDir(checkout, top, func(name string, _ fs.DirEntry, err error) error {
			find := map[string]func(string, []byte) ([]use, error){".go": inGo, ".ts": inScript}[path.Ext(name)]
			if err != nil || find == nil || strings.HasSuffix(name, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(checkout, name)
			if err != nil {
				return err
			}
			found, err := find(name, source)
			uses = append(uses, found...)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return uses, nil
}

func inGo(name string, source []byte) (uses []use, err error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall || len(call.Args) == 0 || call.Ellipsis.IsValid() {
			continue
		}
		if called := calledName(call, file.Name.Name); !slices.Contains(speakers, called) {
			continue
		}
		found := use{where: fmt.Sprint(name, ":", files.Position(call.Pos()).Line), id: literal(call.Args[0])}
		for i := 1; i < len(call.Args); i += 2 {
			found.names = append(found.names, literal(call.Args[i]))
		}
		if slices.Contains(found.names, "") || len(call.Args)%2 == 0 {
			found.id = ""
		}
		uses = append(uses, found)
	}
	return uses, nil
}

func calledName(call *ast.CallExpr, ownPackage string) string {
	switch function := call.Fun.(type) {
	case *ast.Ident:
		return ownPackage + "." + function.Name
	case *ast.SelectorExpr:
		if qualifier, ok := function.X.(*ast.Ident); ok {
			return qualifier.Name + "." + function.Sel.Name
		}
	}
	return ""
}

func literal(expression ast.Expr) string {
	if basic, ok := expression.(*ast.BasicLit); ok && basic.Kind == token.STRING {
		text, _ := strconv.Unquote(basic.Value) // The parser has accepted it.
		return text
	}
	return ""
}

func inScript(name string, source []byte) (uses []use, _ error) {
	for _, match := range scriptUse.FindAllStringSubmatch(string(source), -1) {
		found := use{where: name, id: match[1]}
		for field := range strings.SplitSeq(bracketed.ReplaceAllString(match[2], ""), ",") {
			if named := scriptName.FindStringSubmatch(field); named != nil {
				found.names = append(found.names, named[1])
			}
		}
		uses = append(uses, found)
	}
	return uses, nil
}
