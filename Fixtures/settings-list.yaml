# A settings list, from cells in the row style.
viewport: [390, 500]
style: {cell: row}
layout: {type: list, sectionInset: [0, 16, 8, 16]}
sections:
  - header: Connections
    items:
      - {text: Aeroplane Mode, color: "#f59f00"}
      - {text: Wi-Fi, subtitle: Connected, color: "#1c7ed6"}
      - {text: Bluetooth, subtitle: Two devices, color: "#4263eb"}
  - header: General
    footer: Summaries arrive at 8:00 and 18:00.
    items:
      - {text: Sounds, color: "#f03e3e"}
      - {text: Display, color: "#7048e8"}
      - {text: Notifications, subtitle: Gathered into a summary twice a day, color: "#37b24d"}
