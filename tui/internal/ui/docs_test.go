package ui

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite docs/keys.md")

const docs = "../../../docs/"

func TestDocsListTheKeys(t *testing.T) {
	var want strings.Builder
	want.WriteString("# Keys\n\n<!-- Generated: go test ./tui/internal/ui -run Docs -update -->\n\nTo find a key while you play, press `?` for these lists, or `:` to search them.\n")
	for _, topic := range topics {
		fmt.Fprintf(&want, "\n## %s\n", topic.title)
		for _, group := range topic.groups {
			fmt.Fprintf(&want, "\n| %s | What it does |\n|---|---|\n", group.title)
			for _, a := range group.actions {
				input := a.shown
				if len(a.keys) > 0 && len(a.keys) < 8 { // the help gives a longer list in words
					input = "`" + strings.Join(a.keys, "` `") + "`"
				}
				fmt.Fprintf(&want, "| %s | %s |\n", input, a.help)
			}
		}
	}
	if *update {
		if err := os.WriteFile(docs+"keys.md", []byte(want.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if readDoc(t, "keys.md") != want.String() {
		t.Error("docs/keys.md is stale; run go test ./tui/internal/ui -run Docs -update")
	}
}

func TestDocsNameEveryOverlay(t *testing.T) {
	text := readDoc(t, "controls.md")
	for _, o := range overlays {
		row := "| `" + o.name + "` | "
		if o.key != "" {
			row += "`" + o.key + "` "
		}
		if !strings.Contains(text, row+"|") {
			t.Errorf("docs/controls.md has no row %s", row)
		}
	}
}

func readDoc(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(docs + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}
