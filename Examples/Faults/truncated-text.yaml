# Gets the advice truncatedText.
layout: {type: grid, columns: 3, spacing: 8, rowHeight: 44}
sections:
  - items: [Account, Notifications for every account and device that you own, Help]
