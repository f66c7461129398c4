// Package templates holds the layout of each target, one file per target.
package templates

import (
	"embed"
	"io"
	"text/template"
)

//go:embed *.tmpl
var files embed.FS

// Execute writes data through the template NAME.tmpl, which may call funcs.
func Execute[Data any](w io.Writer, name string, funcs template.FuncMap, data Data) error {
	t, err := template.New(name+".tmpl").Funcs(funcs).ParseFS(files, name+".tmpl")
	if err != nil {
		return err
	}
	return t.Execute(w, data)
}
