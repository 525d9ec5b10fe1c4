package ui

import (
	"bytes"
	"fmt"

	"example.com/carom/tui/internal/term"
	"example.com/carom/tui/internal/widget"
)

// newCopier is the dialog that stands for saving on a server, which writes no file for a visitor.
func newCopier(f *files, d document) widget.Dialog {
	text := "A server keeps no files. Send it to your clipboard, and paste it into " + d.offered + ". " + d.caution
	send := func() {
		f.dialogs.close()
		f.say(f.copy(d))
	}
	return widget.NewQuestion(d.title, text, widget.Answer{Label: "Send", Keys: "y", Give: send}, widget.Answer{Label: "Cancel", Keys: "n", Give: f.dialogs.close})
}

// copy sends a document to the viewer's clipboard, and returns what to tell them.
func (f *files) copy(d document) (notice string) {
	var text bytes.Buffer
	for share := 1; ; share *= 2 {
		text.Reset()
		if err := d.encode(&text); err != nil {
			return err.Error()
		}
		size := fmt.Sprintf("%d kB", (text.Len()+999)/1000)
		if text.Len() <= term.MaxClipboard {
			if share > 1 {
				size = fmt.Sprintf("1 point in %d", share)
			}
			f.setClipboard(text.Bytes())
			return "sent " + size + " to your clipboard; a terminal may refuse it"
		}
		if d.halve == nil {
			return fmt.Sprintf("not sent: %s is too large for a clipboard, which takes %d kB", size, term.MaxClipboard/1000)
		}
		d.halve()
	}
}
