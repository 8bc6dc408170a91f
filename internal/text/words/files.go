//go:build !lean

package words

import "embed"

//go:embed page checker
var files embed.FS
