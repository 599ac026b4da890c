"""Whether an event will play: the analysis, its JSON and its report.

See docs/reference/balance.md.
"""

from printgen.balance.analysis import Analysis, SuitBudget, analyse
from printgen.balance.json_report import as_json
from printgen.balance.sections import ReportSection, report

__all__ = ["Analysis", "ReportSection", "SuitBudget", "analyse", "as_json", "report"]
