"""The two files of an export: a workbook, and the same campaign as JSON."""

import gzip

from presentation.campaign.gm.archive import Archive
from presentation.campaign.gm.sheets import sheets
from presentation.messages import Attachment
from presentation.text import Text
from rules.languages import Language

LARGEST_PLAIN_JOURNAL = 5 * 2**20
"""Beyond this the JSON is compressed, to stay within what Discord lets a bot attach."""


def exports(t: Text, name: str, archive: Archive) -> list[Attachment]:
    large = sum(len(body) for _, body in archive.journal) > LARGEST_PLAIN_JOURNAL
    return [
        CampaignWorkbook(filename=f"{name}.xlsx", language=t.language, archive=archive),
        CampaignJson(filename=f"{name}.json{'.gz' * large}", archive=archive),
    ]


class CampaignJson(Attachment, frozen=True):
    archive: Archive

    def render(self) -> bytes:
        data = self.archive.as_json()
        return gzip.compress(data, 6) if self.filename.endswith(".gz") else data


class CampaignWorkbook(Attachment, frozen=True):
    language: Language
    archive: Archive

    def render(self) -> bytes:
        from presentation.campaign.gm.workbook import workbook  # only the process that draws need load openpyxl

        return workbook(sheets(Text(self.language, markdown=False), self.archive))
