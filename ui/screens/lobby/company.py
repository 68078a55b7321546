"""The invitation, the chat and who is watching, which a table at one machine does without."""

from lanternwood.ui.kit.widgets import Panel, ShortLabel, column, row, set_tip
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.translation import listed, tr
from lanternwood.ui.model.whereabouts import watchers
from lanternwood.ui.screens.common.chat import Chat
from lanternwood.ui.screens.common.invitation import Invitation


class CompanyPanel(Panel):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._invitation: Invitation | None = None
        """Made only once the table is online, since it looks at the network."""
        self._watchers = ShortLabel(look="small")
        self._chat = Chat(session.client)
        self._parts = row(self._chat, spacing=18)
        self._parts.setStretch(0, 1)
        super().__init__(self._parts, self._watchers)
        self.body.setSpacing(2)

    def set_compact(self, compact: bool) -> None:
        margin = 6 if compact else 12
        self.body.setContentsMargins(margin, margin, margin, margin)
        self._chat.lines.setFixedHeight(60 if compact else 88)

    def refresh(self) -> None:
        service = self._session.service
        if service and service.online and not self._invitation:
            self._invitation = Invitation(service, notice_in=self.body)
            self._parts.insertLayout(0, column(None, self._invitation, None, spacing=0))
        if self._invitation:
            self._chat.lines.hint = tr("Guests press “Join a table” on their own computers, and type this code.")
        else:
            self._chat.lines.hint = tr("Chat with everyone at the table here.")
        names = listed(guest.name for guest in watchers(self._session.client.lobby))
        self._watchers.setText(names and tr("Watching: $names", names=names))
        self._watchers.setVisible(bool(names))
        set_tip(self._watchers, names)
        self.setVisible(self._session.has_company)
