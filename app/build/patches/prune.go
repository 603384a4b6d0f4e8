package patches

import (
	"bytes"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strconv"
)

// prune rewrites a Go file so that it no longer needs the unwanted imports.
// Types named in dropped go, with their methods and any function whose signature
// needs them; other functions that need them keep their signature, and panic.
func prune(source []byte, unwanted, dropped []string) ([]byte, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	gone := slices.Clone(dropped)
	for _, spec := range file.Imports {
		if imported, _ := strconv.Unquote(spec.Path.Value); slices.Contains(unwanted, imported) {
			gone = append(gone, path.Base(imported))
		}
	}
	changed := false
	file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
		if !mentions(decl, gone) {
			return false
		}
		changed = true
		function, ok := decl.(*ast.FuncDecl)
		if !ok {
			return true
		}
		refusal := &ast.ExprStmt{X: ast.NewIdent(`panic("pruned from the browser's build")`)}
		function.Body = &ast.BlockStmt{List: []ast.Stmt{refusal}}
		return mentions(function, gone)
	})
	if !changed {
		return source, nil
	}
	dropUnusedImports(file)
	file.Comments = nil
	var out bytes.Buffer
	err = format.Node(&out, files, file)
	return out.Bytes(), err
}

// mentions reports whether code uses any of these packages or top-level names.
func mentions(code ast.Node, names []string) bool {
	found := false
	ast.Inspect(code, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			found = found || mentions(node.X, names)
			return false
		case *ast.Field:
			found = found || mentions(node.Type, names)
			return false
		case *ast.KeyValueExpr:
			found = found || mentions(node.Value, names)
			return false
		case *ast.Ident:
			found = found || slices.Contains(names, node.Name)
		}
		return !found
	})
	return found
}

func dropUnusedImports(file *ast.File) {
	qualifiers := map[string]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if qualifier, ok := selector.X.(*ast.Ident); ok {
				qualifiers[qualifier.Name] = true
			}
		}
		return true
	})
	for _, decl := range file.Decls {
		if imports, ok := decl.(*ast.GenDecl); ok && imports.Tok == token.IMPORT {
			imports.Specs = slices.DeleteFunc(imports.Specs, func(spec ast.Spec) bool {
				imported, _ := strconv.Unquote(spec.(*ast.ImportSpec).Path.Value)
				return !qualifiers[path.Base(imported)]
			})
		}
	}
}
