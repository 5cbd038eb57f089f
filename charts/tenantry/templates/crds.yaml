{{- /* Templates, not crds/, so that an upgrade of the chart upgrades them. */}}
{{- range $path, $_ := .Files.Glob "files/crds/*.yaml" }}
---
{{ $.Files.Get $path }}
{{- end }}
