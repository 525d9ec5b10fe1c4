package e2e

import (
	"flag"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var releasedCommit = flag.String("release", "", "list the API of this commit in testdata/api")

var publicPackages = []string{"sim", "sim/scene", "tui", "tui/cli"}

// spelling writes a type without the names of parameters, which a caller cannot depend on.
func spelling(t types.Type) string {
	if f, isFunc := t.(*types.Signature); isFunc {
		list := func(vars *types.Tuple) (each []string) {
			for v := range vars.Variables() {
				each = append(each, spelling(v.Type()))
			}
			return each
		}
		parameters := list(f.Params())
		if last := len(parameters) - 1; f.Variadic() {
			parameters[last] = "..." + strings.TrimPrefix(parameters[last], "[]")
		}
		return fmt.Sprintf("func(%s) (%s)", strings.Join(parameters, ", "), strings.Join(list(f.Results()), ", "))
	}
	return types.TypeString(t, (*types.Package).Name)
}

func factsOfType(name string, t types.Type) (facts []string) {
	if fields, isStruct := t.Underlying().(*types.Struct); isStruct {
		facts = append(facts, "type "+name+" struct")
		for field := range fields.Fields() {
			if field.Exported() {
				facts = append(facts, fmt.Sprintf("field %s.%s %s", name, field.Name(), spelling(field.Type())))
			}
		}
	} else {
		facts = append(facts, "type "+name+" "+spelling(t.Underlying()))
	}
	if types.Comparable(t) {
		facts = append(facts, "comparable "+name)
	}
	for receiver, t := range map[string]types.Type{name: t, "*" + name: types.NewPointer(t)} {
		for method := range types.NewMethodSet(t).Methods() {
			if method.Obj().Exported() {
				facts = append(facts, fmt.Sprintf("method (%s).%s %s", receiver, method.Obj().Name(), spelling(method.Type())))
			}
		}
	}
	return facts
}

// apiOf lists what a program can rely on, one fact a line. A field, a method and being
// comparable are each a fact of their own, so an addition changes no line. A type
// from an internal package goes by the name of its public alias.
func apiOf(packages ...*types.Package) []string {
	var facts, aliases []string
	for _, p := range packages {
		for _, name := range slices.DeleteFunc(p.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
			switch object, name := p.Scope().Lookup(name), p.Name()+"."+name; object := object.(type) {
			case *types.Const:
				facts = append(facts, fmt.Sprintf("const %s %s = %s", name, spelling(object.Type()), object.Val().ExactString()))
			case *types.Var:
				facts = append(facts, "var "+name+" "+spelling(object.Type()))
			case *types.Func:
				facts = append(facts, "func "+name+" "+spelling(object.Type()))
			case *types.TypeName:
				actual := types.Unalias(object.Type())
				facts = append(facts, factsOfType(name, actual)...)
				if named, isNamed := actual.(*types.Named); isNamed && object.IsAlias() && strings.Contains(named.String(), "/internal/") {
					aliases = append(aliases, spelling(actual), name)
				}
			}
		}
	}
	facts = strings.Split(strings.NewReplacer(aliases...).Replace(strings.Join(facts, "\n")), "\n")
	slices.Sort(facts)
	return facts
}

func outputIn(t *testing.T, folder string, command ...string) string {
	t.Helper()
	run := exec.Command(command[0], command[1:]...)
	run.Dir, run.Stderr = folder, os.Stderr
	output, err := run.Output()
	if err != nil {
		t.Fatalf("%v: %v", command, err)
	}
	return string(output)
}

// apiIn reads the types that the compiler has recorded for a copy of the module.
func apiIn(t *testing.T, root string) []string {
	compiled := map[string]string{}
	for line := range strings.Lines(outputIn(t, root, "go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./tui/cli", "./tui")) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
	}
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var packages []*types.Package
	for _, path := range publicPackages {
		p, err := imports.Import("example.com/carom/" + path)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return apiOf(packages...)
}

func lostFacts(released, now []string) []string {
	return slices.DeleteFunc(slices.Clone(released), func(fact string) bool { return slices.Contains(now, fact) })
}

func listRelease(t *testing.T, commit string) {
	root := t.TempDir()
	outputIn(t, "../..", "git", "archive", "--output", filepath.Join(root, "source.tar"), commit)
	outputIn(t, root, "tar", "xf", "source.tar")
	if err := os.WriteFile("testdata/api/"+commit+".txt", []byte(strings.Join(apiIn(t, root), "\n")+"\n"), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestEveryReleasedAPIStillHolds(t *testing.T) {
	if *releasedCommit != "" {
		listRelease(t, *releasedCommit)
	}
	releases, err := filepath.Glob("testdata/api/*.txt")
	if len(releases) == 0 {
		t.Fatalf("no release is listed: %v", err)
	}
	now := apiIn(t, "../..")
	for _, release := range releases {
		listing, err := os.ReadFile(release)
		if err != nil {
			t.Fatal(err)
		}
		for _, fact := range lostFacts(strings.FieldsFunc(string(listing), func(r rune) bool { return r == '\n' || r == '\r' }), now) {
			t.Errorf("%s has, and today's API has not: %s", release, fact)
		}
	}
	for _, fact := range now {
		if strings.Contains(fact, "geom.") || strings.Contains(fact, "model.") {
			t.Errorf("an internal type shows in the API: %s", fact)
		}
	}
}

func TestTheAPICheckTellsABreakFromAnAddition(t *testing.T) {
	const released = `type T struct{ A, B int; c int }; func (T) M(x int) {}; const N = 1`
	api := func(source string) []string {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "p.go", "package p; "+source, 0)
		if err != nil {
			t.Fatal(err)
		}
		p, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return apiOf(p)
	}
	for _, change := range []struct {
		from, to string
		isBreak  bool
	}{
		{"A, B int", "A, New, B int", false},
		{"; c int", "", false},
		{"x int", "y int", false},
		{"const", "func (T) New() {}; const", false},
		{"A, B int", "A int", true},
		{"A, B int", "A int; B int64", true},
		{"c int", "c []int", true}, // T == T no longer compiles
		{"(T) M", "(*T) M", true},
		{"x int", "x, y int", true},
		{"N = 1", "N = 2", true},
	} {
		lost := lostFacts(api(released), api(strings.Replace(released, change.from, change.to, 1)))
		if len(lost) > 0 != change.isBreak {
			t.Errorf("%q in place of %q loses %q", change.to, change.from, lost)
		}
	}
}
