problem-on-line = Línia { $line }: { $reason }
problem-in-cell = Fila { $line }, columna { $column }: { $reason }

refusal-file-too-large = El fitxer supera el límit de { $limit } kB. Treu-ne el que sobri i torna'l a enviar.
refusal-file-not-text = El fitxer no és de text. Desa'l com a text UTF-8 i torna'l a enviar.
refusal-sheet-too-large = El full supera el límit de { $rows } files i { $columns } columnes. Copia només la taula en un fitxer nou.
refusal-sheet-unreadable = No es pot obrir el full de càlcul. Torna'l a desar com a CSV o xlsx.
