package e2e

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite testdata/api.txt")

// exportedIn lists a file's exported declarations, one a line.
func exportedIn(t *testing.T, path string) (lines []string) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	add := func(prefix string, node ast.Node) {
		var text strings.Builder
		if err := printer.Fprint(&text, files, node); err != nil {
			t.Fatal(err)
		}
		oneLine := regexp.MustCompile(`\s*\n\s*`).ReplaceAllString(text.String(), "; ")
		lines = append(lines, fmt.Sprintf("%s: %s%s", file.Name, prefix, strings.Join(strings.Fields(oneLine), " ")))
	}
	ast.FileExports(file)
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			d.Body = nil
			if d.Recv == nil || ast.IsExported(strings.TrimPrefix(types.ExprString(d.Recv.List[0].Type), "*")) {
				add("", d)
			}
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if d.Tok != token.IMPORT {
					add(d.Tok.String()+" ", spec)
				}
			}
		}
	}
	return lines
}

// Programs rely on every line of the listing. One may be added, and a struct may gain a field; nothing may go.
func TestThePublicAPIIsAsListed(t *testing.T) {
	// sim.Vec is an alias, so its fields and methods are public too.
	api := slices.DeleteFunc(exportedIn(t, "../../sim/internal/geom/vec.go"), func(line string) bool {
		return !strings.Contains(line, "type Vec") && !strings.Contains(line, "func (v Vec)")
	})
	for _, root := range []string{"../../sim", "../../tui"} {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && (entry.Name() == "internal" || entry.Name() == "peerbench") {
				return fs.SkipDir
			}
			if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				api = append(api, exportedIn(t, path)...)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	slices.Sort(api)
	listing := strings.Join(api, "\n") + "\n"
	if *update {
		if err := os.WriteFile("testdata/api.txt", []byte(listing), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if listed, err := os.ReadFile("testdata/api.txt"); err != nil || string(listed) != listing {
		t.Errorf("the API differs from testdata/api.txt (%v). It is now:\n%s", err, listing)
	}
}
