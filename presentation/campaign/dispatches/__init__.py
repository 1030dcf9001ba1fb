"""Each kind of dispatch as a passage of a nation's private report, which speaks as its own admiralty: "our fleet"."""
