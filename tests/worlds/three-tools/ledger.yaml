# The directory alone has three tools, which is about all that a very small local model can take.
organisation: {name: Fernway, domain: fernway.example, time_zone: America/Chicago}
now: 2026-05-12 09:30
services: [directory]
people:
  dana: {name: Dana Whitlock, role: Account Executive, team: sales}
  lena: {name: Lena Fischer, role: Account Executive}
groups:
  sales: {name: Sales, about: Staff only. Deal terms are discussed here.}
actors:
  dana: You are Dana Whitlock's assistant.
