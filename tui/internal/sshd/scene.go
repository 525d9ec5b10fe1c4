package sshd

import (
	"errors"
	"fmt"
	"strings"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

var errSharedScene = errors.New("this server runs no commands, and everyone here shares one world; connect with nothing after the host, and press o to open a scene for all")

// checkScene checks what a visitor put after the host, if anything.
func (s *Server) checkScene(name string) error {
	if name == "" {
		return nil
	}
	if s.Shared {
		return errSharedScene
	}
	if _, err := scene.BuiltinFile(name); err == nil {
		return nil
	}
	var names []string
	for _, entry := range scene.Builtins() {
		names = append(names, entry.Name)
	}
	return fmt.Errorf("no built-in scene is named %q, and this server runs no commands; the scenes are %s", name, strings.Join(names, ", "))
}

// shareBitmaps opens the server's scene once if it has a bitmap. Visitors then get
// clones, which share its edges; tracing those can take a second and hundreds of megabytes.
func (s *Server) shareBitmaps() (err error) {
	if s.Shared {
		return nil // there is only one world
	}
	for _, o := range s.Scene.Scene.State.Obstacles {
		if len(o.Rows) > 0 {
			s.opened, err = s.Scene.Open(1)
			break
		}
	}
	return err
}

// sceneSpec is the built-in scene of this name, or the server's own for no name.
func (s *Server) sceneSpec(name string) (edit.SceneSpec, error) {
	if name == "" {
		own := s.Scene
		if s.opened != nil {
			own.World = s.opened.NewWorld()
		}
		return own, nil
	}
	builtin, err := scene.Builtin(name)
	return edit.SceneSpec{Scene: builtin}, err
}
