package e2e

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// No linter has this rule. A header may declare a name, as in "if err := f(); err != nil".
func TestNoConditionAssigns(t *testing.T) {
	files := token.NewFileSet()
	check := func(node ast.Node) bool {
		var header ast.Stmt
		switch statement := node.(type) {
		case *ast.IfStmt:
			header = statement.Init
		case *ast.SwitchStmt:
			header = statement.Init
		}
		if assignment, assigns := header.(*ast.AssignStmt); header != nil && (!assigns || assignment.Tok != token.DEFINE) {
			t.Errorf("%v: give the statement a line of its own", files.Position(header.Pos()))
		}
		return true
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err == nil {
			ast.Inspect(file, check)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
