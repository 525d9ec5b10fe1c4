package cli

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/carom/sim/scene"
)

var (
	// flagShape leaves out -, negative numbers and names such as -a.gif.
	flagShape = regexp.MustCompile(`^--|^-[a-zA-Z][-a-zA-Z]*(=|$)`)

	decimalShape = regexp.MustCompile(`^[-+]?\d+(_\d+)*$`)
)

// valueRules hold for every flag of every command.
func valueRules() []kong.Option {
	return []kong.Option{
		kong.WithHyphenPrefixedParameters(true),
		kong.KindMapper(reflect.Int, kong.MapperFunc(decodeDecimal)),
		kong.KindMapper(reflect.Int64, kong.MapperFunc(decodeDecimal)),
		kong.KindMapper(reflect.Float64, kong.MapperFunc(decodeNumber)),
		kong.PostBuild(func(parser *kong.Kong) error {
			return kong.Visit(parser.Model, func(node kong.Visitable, next kong.Next) error {
				if flag, ok := node.(*kong.Flag); ok && !flag.IsBool() {
					flag.Mapper = requireValue(flag.Mapper)
				}
				return next(nil)
			})
		}),
	}
}

// requireValue keeps a flag from taking the next flag, or nothing, as its value.
func requireValue(decoder kong.Mapper) kong.MapperFunc {
	return func(ctx *kong.DecodeContext, target reflect.Value) error {
		switch next := ctx.Scan.Peek(); {
		case next.IsEOL():
			return errors.New("its value is missing")
		case next.Type == kong.UntypedToken && flagShape.MatchString(next.String()):
			return fmt.Errorf("its value is missing before %s; if that is the value, write --%s=%[1]s", next, ctx.Value.Name)
		}
		return decoder.Decode(ctx, target)
	}
}

// decodeDecimal replaces kong's decoder, which takes 010 for octal.
func decodeDecimal(ctx *kong.DecodeContext, target reflect.Value) error {
	text := ctx.Scan.Pop().String()
	if !decimalShape.MatchString(text) {
		return fmt.Errorf("%q is not a whole number in decimal digits", text)
	}
	number, err := strconv.ParseInt(strings.ReplaceAll(text, "_", ""), 10, target.Type().Bits())
	if err != nil {
		return fmt.Errorf("%s has too many digits", text)
	}
	target.SetInt(number)
	return nil
}

// decodeNumber replaces kong's decoder, whose errors speak of Go's types.
func decodeNumber(ctx *kong.DecodeContext, target reflect.Value) error {
	text := ctx.Scan.Pop().String()
	number, err := strconv.ParseFloat(text, 64)
	switch {
	case strings.Contains(text, ","):
		return fmt.Errorf("%q is not a number; write it with a decimal point and no comma", text)
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("%s is too large", text)
	case err != nil:
		return fmt.Errorf("%q is not a number", text)
	}
	target.SetFloat(number)
	return nil
}

// inRange checks a flag, if it was given. It also refuses NaN.
func inRange[T int | float64](flag string, value *T, least, most T, allowed string) error {
	if value == nil || *value >= least && *value <= most {
		return nil
	}
	return fmt.Errorf("--%s is %v, but must be %s", flag, *value, allowed)
}

// override sets a value to a flag's, if that was given.
func override[T int | int64 | float64 | arenaFlag | scene.Columns](value *T, flag *T) {
	if flag != nil {
		*value = *flag
	}
}
