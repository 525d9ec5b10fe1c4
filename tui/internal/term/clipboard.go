package term

import "encoding/base64"

// MaxClipboard is the most bytes worth sending to a clipboard. In base64 they stay under the 600,000 that
// xterm takes of one sequence (its maxStringParse), and tmux's 1 MiB. Both drop a longer one and say nothing.
const MaxClipboard = 440_000

// SetClipboard has the next frame ask the terminal to put some text on its clipboard, by OSC 52.
// A terminal may refuse, and does not say whether it did.
func (s *Screen) SetClipboard(text []byte) { s.clipboard = text }

func (s *Screen) appendClipboard(out []byte) []byte {
	if s.clipboard == nil {
		return out
	}
	out, s.clipboard = base64.StdEncoding.AppendEncode(append(out, "\x1b]52;c;"...), s.clipboard), nil
	return append(out, '\a')
}
