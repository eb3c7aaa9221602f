// Command instrument prepares a provider's source to describe itself. It writes an overlay for
// `go build`, and never touches the source.
//
// Reflection shows a schema's values, but not the arguments inside a closure such as
// validation.IntBetween(1, 10). So go/ast finds each call of a stock helper, and the overlay sends it
// through the recorder. Every edit stays on its line, so positions remain true.
//
// Usage: instrument RECORDER_FILE SCRATCH < the output of `go list -json ./...`
package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

type goPackage struct {
	Dir, ImportPath, Name string
	GoFiles               []string
	Module                struct{ Dir, Path string }
}

type constructor struct {
	pkg  goPackage
	name string
	rank int
}

type variable struct {
	Name, File string
	Line       int
}

type edit struct {
	from, to int
	text     string
}

const alias = "planwrightrecorder"

var (
	stockCall    = regexp.MustCompile(`^github\.com/hashicorp/terraform[^.]*/helper/(validation\.|customdiff\.|schema\.(EnvDefaultFunc|MultiEnvDefaultFunc|HashResource|HashSchema|ImportStatePassthroughWithIdentity)$)`)
	schemaType   = regexp.MustCompile(`^(map\[string\]\*\w+\.Schema|\*\w+\.(Schema|Resource))$`)
	providerType = regexp.MustCompile(`^(func\(\) )?(\*\w+\.Provider|\w+\.ResourceProvider|plugin\.ProviderFunc)$`)

	// The recorder's name for each helper, by "import/path.Name".
	helpers      = map[string]string{}
	constructors []constructor
	variables    = []variable{}
	overlay      = map[string]string{}
)

func main() {
	for input := json.NewDecoder(os.Stdin); input.More(); {
		var pkg goPackage
		check(input.Decode(&pkg))
		for _, name := range pkg.GoFiles {
			instrument(pkg, filepath.Join(pkg.Dir, name))
		}
	}
	if len(constructors) == 0 {
		check(fmt.Errorf("no exported function there returns a *schema.Provider"))
	}
	sort.SliceStable(constructors, func(a, b int) bool { return constructors[a].rank < constructors[b].rank })
	chosen := constructors[0]
	root := chosen.pkg.Module.Dir

	recorder, err := os.ReadFile(os.Args[1])
	check(err)
	replace(filepath.Join(root, alias, "recorder.go"), string(recorder))
	replace(filepath.Join(root, alias, "helpers.go"), helpersFile())
	program := mainPackage(chosen)
	listing, err := json.Marshal(map[string]interface{}{"Replace": overlay})
	check(err)
	check(os.WriteFile(filepath.Join(os.Args[2], "overlay.json"), listing, 0o600))
	check(json.NewEncoder(os.Stdout).Encode(map[string]interface{}{"Root": root, "Main": program, "Variables": variables}))
}

func instrument(pkg goPackage, name string) {
	source, err := os.ReadFile(name)
	check(err)
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, 0)
	check(err)
	at := func(pos token.Pos) int { return files.Position(pos).Offset }
	textOf := func(node ast.Node) string { return string(source[at(node.Pos()):at(node.End())]) }
	imports := importsOf(file)

	var edits []edit
	var stillUsed string
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			callee := qualifiedName(node.Fun, imports)
			if stockCall.MatchString(callee) && !strings.HasSuffix(callee, "ConditionFunc") {
				if helpers[callee] == "" {
					helpers[callee] = fmt.Sprint("Helper", len(helpers))
				}
				edits = append(edits, edit{at(node.Fun.Pos()), at(node.Fun.End()), alias + "." + helpers[callee]})
				stillUsed += "\nvar _ = " + textOf(node.Fun)
			}
			if (callee == "os.Getenv" || callee == "os.LookupEnv") && len(node.Args) == 1 {
				variables = append(variables, variable{strings.Trim(textOf(node.Args[0]), "\"`"), name, files.Position(node.Pos()).Line})
			}
		case *ast.FuncDecl:
			if node.Type.Results == nil || node.Body == nil {
				break
			}
			result := textOf(node.Type.Results.List[0].Type)
			if providerType.MatchString(result) && node.Recv == nil && (node.Name.IsExported() || pkg.Name == "main") {
				constructors = append(constructors, constructor{pkg, node.Name.Name, rankOf(pkg, node)})
			}
			if schemaType.MatchString(result) && node.Type.Results.NumFields() == 1 {
				for _, value := range returnedBy(node) {
					edits = append(edits,
						edit{at(value.Pos()), at(value.Pos()), fmt.Sprintf("%s.Made(%q, ", alias, node.Name.Name)},
						edit{at(value.End()), at(value.End()), ").(" + result + ")"})
				}
			}
		}
		return true
	})
	if len(edits) == 0 {
		return
	}
	end := at(file.Name.End())
	edits = append(edits, edit{end, end, fmt.Sprintf("; import %s %q", alias, pkg.Module.Path+"/"+alias)})
	replace(name, edited(source, edits)+stillUsed+"\n")
}

func importsOf(file *ast.File) map[string]string {
	imports := map[string]string{}
	for _, spec := range file.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		if spec.Name == nil {
			imports[path.Base(importPath)] = importPath
		} else {
			imports[spec.Name.Name] = importPath
		}
	}
	return imports
}

// qualifiedName gives "import/path.Name", unless a local declaration hides the package.
func qualifiedName(callee ast.Expr, imports map[string]string) string {
	if selector, ok := callee.(*ast.SelectorExpr); ok {
		if owner, ok := selector.X.(*ast.Ident); ok && owner.Obj == nil {
			return imports[owner.Name] + "." + selector.Sel.Name
		}
	}
	return ""
}

func returnedBy(function *ast.FuncDecl) (values []ast.Expr) {
	ast.Inspect(function.Body, func(node ast.Node) bool {
		if statement, ok := node.(*ast.ReturnStmt); ok && len(statement.Results) == 1 {
			if name, ok := statement.Results[0].(*ast.Ident); !ok || name.Name != "nil" {
				values = append(values, statement.Results[0])
			}
		}
		_, isClosure := node.(*ast.FuncLit)
		return !isClosure
	})
	return values
}

// rankOf is lowest for the function that is likeliest to make the provider that is served.
func rankOf(pkg goPackage, function *ast.FuncDecl) int {
	rank := function.Type.Params.NumFields()
	if name := function.Name.Name; name != "Provider" && name != "New" {
		rank += 10
	}
	if strings.Contains(strings.TrimPrefix(pkg.ImportPath, pkg.Module.Path), "test") {
		rank += 100
	}
	return rank
}

func edited(source []byte, edits []edit) string {
	sort.SliceStable(edits, func(a, b int) bool { return edits[a].from < edits[b].from })
	var text strings.Builder
	done := 0
	for _, each := range edits {
		text.Write(source[done:each.from])
		text.WriteString(each.text)
		done = each.to
	}
	return text.String() + string(source[done:])
}

func helpersFile() string {
	var imports, declarations string
	for callee, name := range helpers {
		dot := strings.LastIndex(callee, ".")
		imports += fmt.Sprintf("import from%s %q\n", name, callee[:dot])
		declarations += fmt.Sprintf("var %s = from%[1]s%s\nfunc init() { record(&%[1]s, %[3]q) }\n", name, callee[dot:], path.Base(callee))
	}
	return "package recorder\n" + imports + declarations
}

// mainPackage adds the call of the recorder, and gives the directory to build.
func mainPackage(chosen constructor) string {
	header := fmt.Sprintf("package main\nimport %s %q\n", alias, chosen.pkg.Module.Path+"/"+alias)
	if chosen.pkg.Name == "main" {
		replace(filepath.Join(chosen.pkg.Dir, "zz_"+alias+".go"), header+fmt.Sprintf("func init() { %s.Describe(%s) }\n", alias, chosen.name))
		return chosen.pkg.Dir
	}
	directory := filepath.Join(chosen.pkg.Dir, alias+"main")
	replace(filepath.Join(directory, "main.go"), header+fmt.Sprintf("import subject %q\nfunc main() { %s.Describe(subject.%s) }\n", chosen.pkg.ImportPath, alias, chosen.name))
	return directory
}

func replace(name, text string) {
	overlay[name] = filepath.Join(os.Args[2], fmt.Sprint(len(overlay), ".overlay"))
	check(os.WriteFile(overlay[name], []byte(text), 0o600))
}

func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
