device: iphone-16
layout: {type: swift, sources: [../Postcards], screen: Sending}
responses: ../PostcardResponses/post-office.yaml
steps:
  - tap: Quiet Bay
  - enter: {in: recipient, text: Ada}
  - tap: Send
