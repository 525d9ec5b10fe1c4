package load

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/carom/sim/scene"
)

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "huge"))
	if err != nil || file.Truncate(256<<20+1) != nil {
		t.Fatal("cannot make the file:", err)
	}
	defer file.Close() //nolint:errcheck // it was only read
	_, err = Read(file, "huge", scene.Options{})
	if at, _ := file.Seek(0, io.SeekCurrent); err == nil || !strings.Contains(err.Error(), "256 MiB") || at != 0 {
		t.Errorf("got the error %v after %d bytes", err, at)
	}
}
