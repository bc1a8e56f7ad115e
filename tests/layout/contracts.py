"""A contract for import-linter, whose own `forbidden` would have to name every library."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    packages = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        own = {*self.packages}.union(*map(graph.find_descendants, self.packages))
        strays = [
            f"{module} imports {imported}"
            for module in sorted(own)
            for imported in graph.find_modules_directly_imported_by(module) - own
            if imported not in sys.stdlib_module_names
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)
