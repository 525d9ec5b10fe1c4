package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress shows a bar once a run has gone on for a while, and only on a terminal.
type progress struct {
	to    io.Writer // nil if that is no terminal
	began time.Time
	bar   *progressbar.ProgressBar
}

const (
	progressAfter = 700 * time.Millisecond
	progressSteps = 1000
)

func newProgress(to *os.File) *progress {
	if !term.IsTerminal(int(to.Fd())) {
		return &progress{}
	}
	return &progress{to: to, began: time.Now()}
}

func (p *progress) show(share float64) {
	if p.to == nil || time.Since(p.began) < progressAfter {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(progressSteps,
			progressbar.OptionSetWriter(p.to), progressbar.OptionSetDescription("simulating"),
			progressbar.OptionSetTheme(progressbar.ThemeASCII), progressbar.OptionSetWidth(30),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true),
		)
	}
	_ = p.bar.Set(min(int(share*progressSteps), progressSteps-1)) // a run does not fail for its bar
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
