package term

import "testing"

func TestOnlyDumbTerminalsAreRefused(t *testing.T) {
	for name, want := range map[string]bool{
		"dumb": true, "DUMB": true, "dumb-emacs-ansi": true, "unknown": true,
		"": false, "vt100": false, "xterm-256color": false, "eterm-color": false, "unheard-of": false,
	} {
		if got := IsDumb(name); got != want {
			t.Errorf("TERM=%s: dumb is %v", name, got)
		}
	}
}
