package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func textOf(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Error(err)
	}
	return string(text)
}

func TestTheArchitecturePageFindsEveryPackageAndItsFiles(t *testing.T) {
	var named []string
	row, file := regexp.MustCompile("(?m)^\\|.*\\| `((?:sim|tui)[\\w/]*)` \\| (.*)$"), regexp.MustCompile(`[\w*]+\.go`)
	for _, cells := range row.FindAllStringSubmatch(textOf(t, "../../docs/architecture.md"), -1) {
		named = append(named, filepath.Join("../..", cells[1]))
		for _, pattern := range file.FindAllString(cells[2], -1) {
			if found, _ := filepath.Glob(filepath.Join("../..", cells[1], pattern)); len(found) == 0 {
				t.Errorf("%s has no %s", cells[1], pattern)
			}
		}
	}
	packages, _ := filepath.Glob("../../*/internal/*")
	if len(packages) == 0 {
		t.Fatal("no package was found")
	}
	for _, folder := range packages {
		if !slices.Contains(named, folder) {
			t.Errorf("no row names %s", folder)
		}
	}
}

func TestEveryPageIsListedAndEveryLinkLeadsSomewhere(t *testing.T) {
	link, heading := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`), regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation := regexp.MustCompile(`[^\pL\pN -]`)
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range pages {
		if !strings.Contains(textOf(t, "../../README.md"), "(docs/"+filepath.Base(page)+")") {
			t.Errorf("the README does not list %s", page)
		}
	}
	for _, page := range append(pages, "../../README.md") {
		for _, to := range link.FindAllStringSubmatch(textOf(t, page), -1) {
			target, anchor := page, to[2]
			if to[1] != "" {
				target = filepath.Join(filepath.Dir(page), to[1])
			}
			isAnchor := func(title []string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-") == anchor
			}
			if titles := heading.FindAllStringSubmatch(textOf(t, target), -1); anchor != "" && !slices.ContainsFunc(titles, isAnchor) {
				t.Errorf("%s links to #%s, which %s has not", page, anchor, target)
			}
		}
	}
}
