package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is set by the linker, in a release archive.
var release string

// version reports what the build recorded, and invents nothing.
func version() string {
	name := release
	if info, ok := debug.ReadBuildInfo(); ok && name == "" && info.Main.Version != "(devel)" {
		name = info.Main.Version // from the commit, with +dirty if files had changed
	}
	if name == "" {
		name = "(a build from source, of no recorded commit)"
	}
	return fmt.Sprintf("carom %s, %s, %s/%s", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
