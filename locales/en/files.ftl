problem-on-line = Line { $line }: { $reason }
problem-in-cell = Row { $line }, column { $column }: { $reason }

refusal-file-too-large = That file is over the limit of { $limit } kB. Remove what isn't needed and send it again.
refusal-file-not-text = That file isn't text. Save it as UTF-8 text and send it again.
refusal-sheet-too-large = That sheet is over the limit of { $rows } rows and { $columns } columns. Copy the table alone into a new file.
refusal-sheet-unreadable = That spreadsheet can't be opened. Save it again as CSV or xlsx.
