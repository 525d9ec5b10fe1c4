package ui

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var (
	update    = flag.Bool("update", false, "rewrite the tables in docs/controls.md")
	stormSeed = flag.Uint64("storm", 1, "the seed of the storm of keys")
)

const (
	controlsPage = "../../../docs/controls.md"
	generated    = "<!-- The rest is generated: go test ./tui/internal/ui -run Docs -update -->\n"
)

func TestDocsListTheControls(t *testing.T) {
	var tables strings.Builder
	for _, group := range helpGroups() {
		fmt.Fprintf(&tables, "\n### %s\n\n| Input | Button | What it does |\n|---|---|---|\n", group.title)
		for _, a := range group.actions {
			input := a.shown
			if len(a.keys) > 0 {
				input = "`" + strings.Join(a.keys, "` `") + "`"
			}
			fmt.Fprintf(&tables, "| %s | %s | %s |\n", input, a.label, a.help)
		}
	}
	page, err := os.ReadFile(controlsPage)
	if err != nil {
		t.Fatal(err)
	}
	prose, old, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), generated)
	if *update {
		if err := os.WriteFile(controlsPage, []byte(prose+generated+tables.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if old != tables.String() {
		t.Error("docs/controls.md is stale; run go test ./tui/internal/ui -run Docs -update")
	}
}
