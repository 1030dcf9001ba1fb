problem-on-line = Línea { $line }: { $reason }
problem-in-cell = Fila { $line }, columna { $column }: { $reason }

refusal-file-too-large = El archivo supera el límite de { $limit } kB. Quita lo que sobre y envíalo otra vez.
refusal-file-not-text = El archivo no es de texto. Guárdalo como texto UTF-8 y envíalo otra vez.
refusal-sheet-too-large = La hoja supera el límite de { $rows } filas y { $columns } columnas. Copia solo la tabla a un archivo nuevo.
refusal-sheet-unreadable = No se puede abrir la hoja de cálculo. Vuelve a guardarla como CSV o xlsx.
