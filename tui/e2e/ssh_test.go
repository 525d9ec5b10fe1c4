//go:build unix

package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// serve starts a server on a free port of loopback, and returns it and the command that visits it.
func serve(t *testing.T, flags string) (server *terminal, ssh string) {
	t.Helper()
	return serveScene(t, "--balls 12 "+flags)
}

func serveScene(t *testing.T, arguments string) (server *terminal, ssh string) {
	t.Helper()
	needs(t, "ssh")
	server = openSized(t, "carom serve --listen 127.0.0.1:0 --host-key host "+arguments, 200, 24).shows("Host key: SHA256:")
	address := regexp.MustCompile(`ssh (-p \d+ 127\.0\.0\.1)`).FindStringSubmatch(server.screen())
	if address == nil {
		t.Fatalf("the server says\n%s", server.screen())
	}
	return server, "ssh -F /dev/null -o BatchMode=yes -o LogLevel=ERROR -o IdentitiesOnly=yes -o IdentityAgent=none -o IdentityFile=none " +
		"-o StrictHostKeyChecking=accept-new -o UserKnownHostsFile=known " + address[1]
}

func TestEachVisitorHasAWorldAndATerminalOfTheirOwn(t *testing.T) {
	server, ssh := serve(t, "")
	first, second := open(t, ssh), openSized(t, "env LANG=C "+ssh+" -o SendEnv=LANG", 120, 40)
	first.shows("Balls 12 ", blocks).typeText("++").shows("Balls 14 ")
	second.shows("Balls 12 ", "@@").tmux("resize-window", "-x", "50", "-y", "20")
	second.shows(`(?m)^ Balls 12 `)
	first.typeText("q").leftClean(0)
	server.shows("arrived: .*80x24", "arrived: .*120x40", "left after .*: quit")

	open(t, ssh+" -T").shows("needs a terminal", "exit status 1")

	server.signal(syscall.SIGTERM)
	second.shows("shutting down").leftClean(1)
	server.shows("exit status 0")
}

func TestASharedWorldInThreeDimensions(t *testing.T) {
	_, ssh := serve(t, "--shared --arena 300x200x200")
	first, second := open(t, ssh).shows("Balls 12 "), open(t, ssh).shows("Balls 12 ")
	first.typeText("++ ")
	second.shows("Balls 14 ", "Paused").typeText("-")
	first.shows("Balls 13 ")
}

func TestASceneIsOpenedByName(t *testing.T) {
	_, ssh := serve(t, "")
	open(t, ssh+" -t cradle").shows("Newton's cradle").typeText("q").leftClean(0)
	open(t, ssh+" -t ./cradle").shows("no scene here", "two-balls", "exit status 1")
}

func TestAFolderIsReadOnceAndNothingElseCanBeNamed(t *testing.T) {
	top := t.TempDir()
	for name, title := range map[string]string{"lessons/first.json": "Monday", "lessons/second.json": "Tuesday", "private.json": "Answers"} {
		path, text := filepath.Join(top, name), `{"title": "`+title+`", "arena": {"width": 400, "height": 300}}`
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	_, ssh := serve(t, top+"/lessons")
	if err := os.Rename(top+"/lessons/second.json", top+"/lessons/third.json"); err != nil {
		t.Fatal(err)
	}
	open(t, ssh).shows("Monday", "2 scenes of its own").typeText("osec\r").shows("Tuesday")
	open(t, ssh+" -t Second").shows("Tuesday")
	for _, name := range []string{"third", "../private", top + "/private.json"} {
		open(t, ssh+" -t "+name).shows("no scene here", "exit status 1")
	}
}

func TestOneAddressCannotFillAPublicServer(t *testing.T) {
	_, ssh := serve(t, "--public --max-per-address 1")
	open(t, ssh).shows("Balls 12 ")
	open(t, ssh).shows("too many visitors from your address", "exit status 1")
}

func TestOtherClients(t *testing.T) {
	for client, flags := range map[string]string{
		"plink":    "-batch -noagent -A -t -hostkey KEY -P PORT", // without -A it skips the flow control that PuTTY has
		"dbclient": "-y -K 1 -t -p PORT",
	} {
		t.Run(client, func(t *testing.T) {
			needs(t, client)
			server, ssh := serve(t, "--fps 120")
			flags := strings.NewReplacer(
				"KEY", regexp.MustCompile(`SHA256:\S+`).FindString(server.screen()),
				"PORT", regexp.MustCompile(`-p (\d+)`).FindStringSubmatch(ssh)[1],
			).Replace(flags)
			visitor := openSized(t, "env -u SSH_AUTH_SOCK HOME=. "+client+" "+flags+" guest@127.0.0.1 gas", 200, 50).shows("A gas")
			// PuTTY sends a request for every few kilobytes, so have it read a lot.
			visitor.tmux("pipe-pane", "cat >'"+visitor.folder+"/output'")
			visitor.until("a megabyte", func() bool { return len(visitor.read("output")) > 1<<20 })
			visitor.typeText("q").leftClean(0)
			server.shows("left after .*: quit")
		})
	}
}

func TestOnlyListedKeysGetIn(t *testing.T) {
	needs(t, "ssh-keygen")
	key := t.TempDir() + "/friend"
	if out, err := exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	_, ssh := serve(t, "--authorized-keys '"+key+".pub'")
	open(t, ssh).shows("Permission denied")
	open(t, ssh+" -i '"+key+"'").shows("Balls 12 ")
}
