package sshd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/ui"
)

// Scene is one of a server's own.
type Scene struct {
	Name string // that a visitor knows it by
	edit.SceneSpec
}

var errSharedScene = errors.New("this server runs no commands, and everyone here shares one world; connect with nothing after the host, and press o to open a scene for all")

// checkScene checks what a visitor put after the host, if anything. That is only ever compared with names, and is never a path.
func (s *Server) checkScene(name string) error {
	if name == "" {
		return nil
	}
	if s.Shared {
		return errSharedScene
	}
	if _, err := scene.BuiltinFile(name); err == nil || s.Screen.Served.Find(name) != nil {
		return nil
	}
	var names []string
	for _, own := range s.Screen.Served {
		names = append(names, own.Name)
	}
	for _, entry := range scene.Builtins() {
		if !slices.Contains(names, entry.Name) {
			names = append(names, entry.Name)
		}
	}
	if bare := strings.TrimSuffix(name, ".json"); slices.Contains(names, bare) {
		return fmt.Errorf("no scene here is named %q; leave out .json, and ask for %q", name, bare)
	}
	return fmt.Errorf("no scene here is named %q, and this server runs no commands; the scenes are %s", name, strings.Join(names, ", "))
}

// offerScenes lists the server's scenes for its visitors. One with a bitmap is opened now. Visitors
// then get clones, which share its edges; tracing those can take a second and hundreds of megabytes.
func (s *Server) offerScenes() error {
	for _, own := range s.Scenes {
		own.FitsPane = own.FitsPane && !s.Shared
		served := ui.ServedScene{
			Name: sanitize(own.Name), About: cmp.Or(own.Scene.Description, own.Scene.Title), Balls: len(own.Scene.State.Balls),
			Spec: func() edit.SceneSpec { return own.SceneSpec },
		}
		if own.Random != nil {
			served.Balls = own.Random.Count
		}
		if own.hasBitmap() {
			opened, err := own.Open(1)
			if err != nil {
				return err
			}
			served.Spec = func() edit.SceneSpec {
				spec := own.SceneSpec
				spec.World = opened.NewWorld()
				return spec
			}
		}
		s.Screen.Served = append(s.Screen.Served, served)
	}
	return nil
}

func (s *Scene) hasBitmap() bool {
	for _, o := range s.Scene.State.Obstacles {
		if len(o.Rows) > 0 {
			return true
		}
	}
	return false
}

// sceneSpec is the scene of this name, or the server's first for no name.
func (s *Server) sceneSpec(name string) (edit.SceneSpec, error) {
	if name == "" {
		return s.Screen.Served[0].Spec(), nil
	}
	if own := s.Screen.Served.Find(name); own != nil {
		return own.Spec(), nil
	}
	builtin, err := scene.Builtin(name)
	return edit.SceneSpec{Scene: builtin}, err
}

// greeting tells a visitor who named no scene that there is a choice.
func (s *Server) greeting(name string) string {
	if name != "" || len(s.Scenes) == 1 {
		return ""
	}
	return fmt.Sprintf("this server has %d scenes of its own: o lists them", len(s.Scenes))
}
