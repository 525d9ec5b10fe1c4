//go:build !unix

package cli

import (
	"errors"
	"os"
)

// descriptorAt finds none, since no path names a descriptor here.
func descriptorAt(_, _ string) (int, error) { return noDescriptor, nil }

func duplicate(int, string) (*os.File, error) { return nil, errors.ErrUnsupported }

func appends(int) bool { return false }
