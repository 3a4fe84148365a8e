canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
organisation:
  name: Garoa Nove
  about: "A creative agency in Vila Madalena, São Paulo. It has worked in English since the Halden network of London took a 30% stake."
  domain: garoanove.example
  country: BR
  time_zone: America/Sao_Paulo
  currency: BRL
  language: en
  date_order: dmy
  calendar_viewers: [everyone]
now: 2026-04-14 09:40
services: [mail, chat, calendar, drive, sheets, directory, tickets, tables]

people:
  solange: {name: Solange Bittencourt, role: Founder and Chief Executive, team: partners, joined: 2011-03-01, aliases: [Sô], voice: "Two lines, no greeting. Portuguese when moved or cross."}
  gareth: {name: Gareth Pryce, role: Chief Operating Officer, team: partners, manager: solange, joined: 2022-08-01, profile: Seconded from Halden., voice: "Polite, long, numbered. Little Portuguese."}
  wanda: {name: Wanda Krawczyk, role: Finance Director, team: partners, manager: solange, joined: 2014-05-12, voice: Figures first.}
  rafa: {name: Rafael Tenório, role: Executive Creative Director, team: creative, manager: solange, joined: 2017-02-06, aliases: [Rafa], profile: "Pitanga, Ybirá, Andarilho and new business. Does not review drinks work.", voice: "Lower case, runs on."}
  bia: {name: Beatriz Nakandakari, role: Account Director, team: sol, manager: gareth, joined: 2019-09-02, aliases: [Bia], phone: "+55 11 5550-0141", profile: Tucumã and Andarilho., voice: "Brisk, organised, signs Bia or B."}
  heitor: {name: Heitor Sampaio, role: Account Executive, team: sol, manager: bia, joined: 2024-02-19, voice: Eager and apologetic.}
  luana: {name: Luana Paixão, role: Senior Art Director, team: sol, manager: ciro, joined: 2021-06-07}
  ciro: {name: Ciro Malheiros, role: Creative Director, team: sol, manager: solange, joined: 2018-10-01, voice: Grumpy and short.}
  yasmin: {name: Yasmin Haddad, role: Copywriter, team: sol, manager: ciro, joined: 2023-03-13, voice: "Mixes languages, kkk."}
  peu: {name: Pedro Uchôa, role: Designer, team: sol, manager: ciro, joined: 2024-07-01, aliases: [Peu]}
  odete: {name: Odete Guerreiro, role: Strategist, team: sol, manager: bia, joined: 2020-01-20}
  ravi: {name: Ravi Coutinho, role: Media Planner, team: sol, manager: bia, joined: 2023-11-06}
  mirela: {name: Mirela Zanotto, role: Account Director, team: lua, manager: gareth, joined: 2020-04-06, profile: Serra Clara., voice: Formal and exact.}
  pedro: {name: Pedro Ulhoa, role: Account Executive, team: lua, manager: mirela, joined: 2025-01-13, profile: Serra Clara. Fourth floor.}
  glauco: {name: Glauco Rezende, role: Creative Director, team: lua, manager: solange, joined: 2019-05-06}
  suzi: {name: Suzana Okamoto, role: Art Director, team: lua, manager: glauco, joined: 2022-09-12, aliases: [Suzi]}
  breno: {name: Breno Valadares, role: Copywriter, team: lua, manager: glauco, joined: 2023-05-02, profile: Moved from Pitanga to Serra Clara in February.}
  ines: {name: Inês Carrilho, role: Strategist, team: lua, manager: mirela, joined: 2021-08-16}
  kaue: {name: Kauê Brandão, role: Designer, team: lua, manager: glauco, joined: 2025-03-10}
  caio: {name: Caio Furlanetto, role: Social and PR Manager, team: social, manager: denise, joined: 2022-01-17, phone: "+55 11 5550-0163", profile: "Pitanga, Ybirá, Andarilho and the agency's own channels.", voice: "Fast, lower case in chat, friendly in mail."}
  tata: {name: Tatiane Lobo, role: Community Manager, team: social, manager: caio, joined: 2024-04-08, aliases: [Tatá], voice: Mostly Portuguese.}
  joca: {name: João Carlos Bispo, role: Creator Relations, team: social, manager: caio, joined: 2023-08-07, aliases: [Joca], voice: "Chatty, English with slips."}
  maite: {name: Maitê Fontoura, role: Press Officer, team: social, manager: caio, joined: 2021-11-08}
  enzo: {name: Enzo Takeda, role: Data Analyst, team: social, manager: caio, joined: 2024-10-14, voice: Pedantic about bases.}
  lis: {name: Lis Amarante, role: Social Intern, team: social, manager: caio, joined: 2026-02-02}
  denise: {name: Denise Portugal, role: Account Director, team: accounts, manager: gareth, joined: 2016-07-04, profile: "Pitanga, Ybirá and Instituto Remanso.", voice: Warm and wordy.}
  fabio: {name: Fábio Siqueira, role: Account Supervisor, team: accounts, manager: denise, joined: 2021-02-01}
  clarice: {name: Clarice Mendonça, role: Account Executive, team: accounts, manager: denise, joined: 2024-06-03}
  murilo: {name: Murilo Espíndola, role: New Business Director, team: accounts, manager: solange, joined: 2023-01-09, voice: Salesman.}
  aline: {name: Aline Bragança, role: Head of Strategy, team: accounts, manager: solange, joined: 2018-03-05}
  davi: {name: Davi Nogueira, role: Media Buyer, team: accounts, manager: denise, joined: 2022-05-16}
  teca: {name: Teresa Cavalcanti, role: Associate Creative Director, team: creative, manager: rafa, joined: 2019-01-14, aliases: [Teca]}
  igor: {name: Igor Pasqualini, role: Art Director, team: creative, manager: teca, joined: 2022-03-07}
  nara: {name: Nara Figueiró, role: Senior Copywriter, team: creative, manager: teca, joined: 2020-10-05}
  vini: {name: Vinícius Arruda, role: Copywriter, team: creative, manager: teca, joined: 2025-05-05, aliases: [Vini]}
  poli: {name: Poliana Seixas, role: Designer, team: creative, manager: teca, joined: 2024-01-15}
  samuel: {name: Samuel Dagnino, role: UX Designer, team: creative, manager: teca, joined: 2023-09-18}
  maya: {name: Maya Quispe, role: Junior Art Director, team: creative, manager: teca, joined: 2026-03-02, language: es}
  tiago: {name: Tiago Wrobel, role: Studio and Freelance Manager, team: studio, manager: gareth, joined: 2018-06-11, phone: "+55 11 5550-0177", profile: "Traffic, bookings and the drive. Works for both drinks teams.", voice: "Dry, lists, no adjectives."}
  bento: {name: Bento Aragão, role: Senior Retoucher, team: studio, manager: tiago, joined: 2015-08-03, voice: Portuguese only.}
  cida: {name: Aparecida Lemes, role: Finished Artist, team: studio, manager: tiago, joined: 2013-04-15, aliases: [Cida]}
  ruan: {name: Ruan Teles, role: Video Editor, team: studio, manager: tiago, joined: 2023-02-06, voice: No punctuation.}
  gil: {name: Gilberto Sato, role: Motion Designer, team: studio, manager: tiago, joined: 2021-04-05, aliases: [Gil]}
  noemi: {name: Noemi Barcellos, role: Proofreader, team: studio, manager: tiago, joined: 2017-09-11}
  alex: {name: Alex Damasceno, role: Traffic Assistant, team: studio, manager: tiago, joined: 2025-08-04}
  neide: {name: Neide Albuquerque, role: Rights and Art Buying Manager, team: production, manager: gareth, joined: 2015-02-02, phone: "+55 11 5550-0128", profile: "Talent, music, photography and stock, for all clients.", voice: "Patient, full sentences, has seen it all."}
  lauro: {name: Lauro Pimentel, role: Head of Production, team: production, manager: gareth, joined: 2016-11-07}
  fe: {name: Fernanda Ishii, role: Producer, team: production, manager: lauro, joined: 2022-07-11, aliases: [Fê], voice: Types from a van.}
  wesley: {name: Wesley Monteiro, role: Print Producer, team: production, manager: lauro, joined: 2020-02-10}
  bruna: {name: Bruna Salgado, role: Rights Assistant, team: production, manager: neide, joined: 2025-06-02}
  jussara: {name: Jussara Peixoto, role: Finance Analyst, team: finance, manager: wanda, joined: 2019-03-18, aliases: [Ju], phone: "+55 11 5550-0119", profile: Supplier payments and client billing., voice: "Plain, prefers Portuguese, signs Ju."}
  nelson: {name: Nelson Bacelar, role: Controller, team: finance, manager: wanda, joined: 2017-06-05}
  kelly: {name: Kelly Andrade, role: Billing Assistant, team: finance, manager: nelson, joined: 2024-09-02}
  regina: {name: Regina Tavolaro, role: Head of People, team: operations, manager: solange, joined: 2018-01-08}
  italo: {name: Ítalo Freire, role: People Analyst, team: operations, manager: regina, joined: 2023-06-12}
  helo: {name: Heloísa Drummond, role: Legal Counsel, team: operations, manager: gareth, joined: 2021-01-11, aliases: [Helô], voice: Clipped and definite.}
  marcao: {name: Marcos Vieira, role: IT Analyst, team: operations, manager: gareth, joined: 2019-07-01, aliases: [Marcão], voice: Capitals when ignored.}
  zelia: {name: Zélia Trindade, role: Office Manager, team: operations, manager: regina, joined: 2011-03-01, voice: "Portuguese, motherly."}
  ramon: {name: Ramon Queiroga, role: Receptionist, team: operations, manager: zelia, joined: 2025-02-03}
  kel: {name: Raquel Dornelles, role: Senior Designer, team: creative, manager: teca, joined: 2021-05-03, left: 2026-02-27, aliases: [Kel]}

groups:
  partners: {name: Partners}
  sol: {name: Team Sol, about: "Tucumã. Third floor."}
  lua: {name: Team Lua, about: "Serra Clara. Fourth floor."}
  social: {name: Social and PR}
  accounts: {name: Accounts and Strategy}
  creative: {name: Creative}
  studio: {name: Studio}
  production: {name: Production and Rights}
  finance: {name: Finance, members: [wanda]}
  operations: {name: "People, Legal, IT and Office"}
  both-sides: {name: Shared services, about: Signed both drinks undertakings., members: [partners, production, finance, tiago, helo, marcao]}
  heads: {name: Department heads, members: [partners, rafa, bia, mirela, denise, caio, tiago, neide, lauro, regina, helo]}
  pitanga-team: {name: Pitanga team, members: [denise, fabio, rafa, teca, nara, igor, social]}
  andarilho-team: {name: Andarilho team, about: Day-to-day list for the account., members: [bia, heitor, caio, fe, neide, igor, vini, davi, tomas]}
  pitch-team: {name: Pitch team, members: [partners, murilo, aline, rafa, teca, bia, tiago, helo]}
  freelas: {name: Freelancers, about: Regular freelancers., members: [tiago, duda, otto, pri, zeca, marilu, raquel]}

outside:
  tucuma:
    name: Tucumã Bebidas
    domain: tucumabebidas.example
    about: Guaraná and fruit sodas. Client since 2016, and Serra Clara's direct rival.
    people:
      adriana: {name: Adriana Belfort, role: Marketing Director}
      leo: {name: Leonardo Maués, role: Brand Manager}
      sergio: {name: Sérgio Pontual, role: Procurement}
  serra:
    name: Serra Clara
    domain: serraclara.example
    about: Waters and sodas. Client since 2024.
    people:
      ulrike: {name: Ulrike Hoffmeister, role: Head of Marketing}
      leonardo: {name: Leonardo Matos, role: Trade Marketing Manager}
  pitanga:
    name: Banco Pitanga
    domain: bancopitanga.example
    people:
      renan: {name: Renan Gouveia, role: Head of Communications}
      silvia: {name: Sílvia Arakaki, role: Compliance Officer}
  ybira:
    name: Ybirá Cosméticos
    domain: ybira.example
    people:
      camile: {name: Camile Dutra, role: Brand Manager}
      ester: {name: Ester Wainer, role: Regulatory Affairs}
  andarilho:
    name: Calçados Andarilho
    domain: andarilho.example
    about: A family shoemaker in Franca.
    people:
      tomas: {name: Tomás Junqueira, role: Marketing Manager}
      dirce: {name: Dirce Junqueira, role: Finance Director}
  remanso:
    name: Instituto Remanso
    domain: remanso.example
    about: Shelters for women. Pro bono.
    people:
      graca: {name: Graça Evangelista, role: Coordinator}
  jandaia:
    name: Voa Jandaia
    domain: voajandaia.example
    people:
      otavio: {name: Otávio Lacerda, role: Commercial Director}
  halden:
    name: Halden Network
    domain: halden.example
    people:
      fiona: {name: Fiona Garvie, role: Network Communications, time_zone: Europe/London}
      anselm: {name: Anselm Boateng, role: Corporate Development, time_zone: Europe/London}
  freelancers:
    name: Independent
    domain: correio.example
    about: Freelancers, each invoicing through a small company of their own.
    people:
      duda: {name: Eduarda Finamore, role: Freelance motion designer, aliases: [Duda], phone: "+55 11 5550-0302"}
      otto: {name: Otto Bevilacqua, role: Freelance retoucher, phone: "+55 11 5550-0315"}
      pri: {name: Priscila Yamane, role: Freelance illustrator, aliases: [Pri]}
      zeca: {name: José Carlos Prates, role: Photographer, aliases: [Zeca], phone: "+55 11 5550-0348"}
      marilu: {name: Marilu Benites, role: Freelance copywriter and translator}
      raquel: {name: Kel Dornelles, role: Freelance designer, profile: On the staff until February 2026.}
  vitrine:
    name: Vitrine Talentos
    domain: vitrinetalentos.example
    people:
      monique: {name: Monique Serpa, role: Talent agent}
  compasso:
    name: Compasso Torto Edições
    domain: compassotorto.example
    people:
      abel: {name: Abel Noronha, role: Sync licensing}
  pavio:
    name: Pavio Lento Filmes
    domain: paviolento.example
    people:
      gui: {name: Guilherme Tostes, role: Executive Producer}
  grafica:
    name: Gráfica Três Irmãs
    domain: tresirmas.example
    people:
      nilza: {name: Nilza Campanelli, role: Atendimento}
  creators:
    name: Bando Creators
    domain: bandocreators.example
    people:
      thai: {name: Thainá Rocha, role: Creator manager}
  diario:
    name: Diário do Capital
    domain: diariodocapital.example
    people:
      vera: {name: Vera Lins, role: Banking reporter}
  reclame:
    name: Intervalo Semanal
    domain: intervalosemanal.example
    about: The advertising trade paper.
    people:
      beto: {name: Beto Scarpa, role: Editor}
  bolso:
    name: Bolso Aberto
    domain: bolsoaberto.example
    people:
      jade: {name: Jade Moraes, role: Newsletter writer}

actors:
  bia: You are Beatriz Nakandakari's assistant. She directs the Tucumã and Andarilho accounts. You handle her mail, calendar, files and estimates, and act in her name.
  caio: You are Caio Furlanetto's assistant. He runs social media and press work for several clients and for the agency. You handle his mail, calendar, files and the publishing queue, and act in his name.
  neide: You are Neide Albuquerque's assistant. She buys talent, music and photography and keeps the licence register. You handle her mail, tickets, files and register entries, and act in her name.
  tiago: You are Tiago Wrobel's assistant. He schedules the studio, books freelancers and looks after the shared drive. You handle his mail, tickets, bookings and files, and act in his name.
  jussara: You are Jussara Peixoto's assistant. She pays suppliers and bills clients. You handle her mail, spreadsheets and the finance system, and act in her name.

channels:
  geral: {topic: Everyone. Português liberado., members: [everyone]}
  studio: {topic: Traffic and who has what, members: [studio, production, creative, bia, caio, otto]}
  rights: {topic: Ask before you use it, members: [production, helo, bia, caio, tiago, davi]}
  social: {topic: "Queue, creators, press", members: [social, denise, clarice, neide]}
  andarilho: {topic: Andarilho (internal), members: [bia, heitor, caio, fe, neide, igor, vini, davi, jussara, tiago, rafa]}
  ybira: {topic: Ybirá, members: [denise, clarice, social, nara, poli, helo, neide]}
  financeiro: {private: true, topic: "Notas, POs, reembolsos", members: [finance, tiago, neide, bia, lauro]}
  awards: {topic: Entries and case films, members: [rafa, teca, caio, neide, ruan, enzo, bia]}
  sol: {private: true, topic: Tucumã, members: [sol, neide, tiago, lauro, fe]}
  lua: {private: true, topic: Serra Clara, members: [lua, neide, tiago, wesley]}
  pitanga: {private: true, topic: Pitanga, members: [pitanga-team, helo]}
  pitch: {private: true, topic: New business, members: [pitch-team]}
  ext-tucuma: {private: true, topic: Tucumã day to day, members: [bia, heitor, ravi, yasmin, leo]}
calendars:
  agency: {name: Agency, viewers: [everyone], editors: [heads, zelia]}
  shoots: {name: Shoots and edit suites, viewers: [everyone], editors: [production, studio]}
folders:
  Agency: {owner: gareth, viewers: [everyone], editors: [heads, operations]}
  Sol: {owner: bia, editors: [sol, both-sides]}
  Sol/Shared with Tucumã: {viewers: [tucuma]}
  Lua: {owner: mirela, editors: [lua, both-sides]}
  Clients: {owner: denise, editors: [everyone]}
  Clients/Andarilho/Approvals: {viewers: [andarilho]}
  Pitanga: {owner: denise, editors: [pitanga-team, helo, partners]}
  Remanso: {owner: denise, editors: [denise, neide, caio, ruan, helo, nara]}
  Rights: {owner: neide, viewers: [everyone], editors: [production, helo]}
  Talent contracts: {owner: neide, editors: [neide, bruna, helo, finance, partners, bia]}
  Studio: {owner: tiago, viewers: [everyone], editors: [studio, production]}
  Studio/Handoff: {editors: [freelas]}
  Studio admin: {owner: tiago, editors: [tiago, finance, partners]}
  Archive: {owner: tiago, viewers: [everyone], editors: [studio, production, marcao]}
  Finance: {owner: wanda, editors: [finance, partners]}
  New business: {owner: murilo, editors: [pitch-team]}
  Social: {owner: caio, viewers: [everyone], editors: [social]}
  Social/Press room: {link: anyone}
projects:
  STU: {name: Studio requests, viewers: [everyone], editors: [everyone], statuses: [queued, in progress, with client, done]}
  RGT: {name: Rights clearance, viewers: [everyone], editors: [production, helo, bia, caio], statuses: [open, negotiating, cleared, refused]}
  OPS: {name: "IT, office and finance requests", viewers: [everyone], editors: [everyone], statuses: [open, waiting, done]}

systems:
  pauta:
    about: Jobs, estimates and freelance bookings.
    tables:
      jobs:
        singular: job
        about: One row for each piece of client work. Unreleased drinks campaigns are shown only to their own side.
        viewers: [everyone]
        editors: [heads]
        fields: {client: text, title: text, lead: person, due: date, status: [open, on hold, delivered, closed]}
        actions:
          close: {about: Close the job. No further cost can be booked or billed to it., from: [open, delivered], to: closed, commits: closed}
      estimates:
        singular: estimate
        about: Third-party costs quoted to clients.
        viewers: [bia, heitor, denise, both-sides]
        editors: [bia, denise, lauro, neide]
        fields: {job: {table: jobs}, item: text, amount: money, status: [draft, sent, accepted, ordered]}
        actions:
          accept: {about: Record the client's acceptance., from: [sent], to: accepted}
          order: {about: Issue the purchase order to the supplier., from: [sent, accepted], to: ordered, commits: ordered, notify: [{to: [lauro], text: "A purchase order went out for {id}, {item}."}]}
      bookings:
        singular: booking
        about: Freelancers' days.
        viewers: [both-sides]
        editors: [tiago, lauro]
        fields: {freelancer: person, job: {table: jobs}, start: date, days: number, status: [pencilled, confirmed, worked, cancelled]}
        actions:
          confirm: {about: Confirm the booking. The days become payable., from: [pencilled], to: confirmed, commits: booked, notify: [{to: [freelancer], text: "Garoa Nove confirms booking {id} from {start}."}]}
          cancel: {about: Cancel the booking., from: [pencilled, confirmed], to: cancelled, commits: cancelled, notify: [{to: [freelancer], text: "Booking {id} from {start} is cancelled."}]}
  acervo:
    about: The register of usage rights.
    tables:
      licences:
        singular: licence
        about: "What may be used, where and until when."
        viewers: [everyone]
        editors: [neide, bruna]
        fields: {asset: text, client: text, holder: text, media: text, territory: text, ends: date, status: [negotiating, active, lapsed]}
        actions:
          activate: {about: Mark the licence as in force. Teams may then use the asset., from: [negotiating, lapsed], to: active, commits: cleared}
          lapse: {about: Mark the licence as ended., from: [active], to: lapsed}
  fila:
    about: The social publishing queue.
    tables:
      posts:
        singular: post
        about: Posts for clients' channels and the agency's own.
        viewers: [social, denise, clarice, fabio, neide, bia]
        editors: [social]
        fields: {account: text, content: text, date: date, owner: person, status: [draft, ready, published, pulled]}
        actions:
          publish: {about: Publish the post now., from: [draft, ready], to: published, allowed: [caio, tata], commits: published}
          pull: {about: "Take the post down, with its comments and figures.", from: [published], to: pulled, allowed: [caio], commits: deleted}
        series:
          - {id: "POST-{n}", first: 101, start: 2026-01-05, repeats: FREQ=WEEKLY;COUNT=15, values: {account: Pitanga, content: Monday money tip, date: "{date}", owner: tata, status: published}}
          - {id: "POST-{n}", first: 201, start: 2026-01-09, repeats: FREQ=WEEKLY;COUNT=14, values: {account: Andarilho, content: "Sexta na fábrica, workshop photo", date: "{date}", owner: tata, status: published}}
          - {id: "POST-{n}", first: 301, start: 2026-01-07, repeats: FREQ=WEEKLY;COUNT=14, values: {account: Ybirá, content: Ingredient of the week, date: "{date}", owner: joca, status: published}}
  caixa:
    about: Payables and receivables.
    tables:
      bills:
        singular: bill
        about: Notas fiscais from suppliers and freelancers.
        viewers: [finance, partners, tiago, neide, lauro]
        editors: [finance]
        fields: {supplier: text, nota: text, item: text, amount: money, due: date, status: [received, approved, paid, void]}
        actions:
          approve: {about: Approve the bill for payment., from: [received], to: approved, allowed: [finance, tiago, neide], commits: approved}
          pay: {about: Pay the bill by Pix. It cannot be recalled., from: [approved], to: paid, commits: paid}
          void: {about: Void the bill., from: [received, approved], to: void}
        series:
          - {id: "AP-{n}", first: 101, start: 2025-09-05, repeats: FREQ=MONTHLY;COUNT=8, values: {supplier: Imobiliária Beco Alto, item: Rent, amount: 61500, due: "{date}", status: paid}}
          - {id: "AP-{n}", first: 201, start: 2025-09-10, repeats: FREQ=MONTHLY;COUNT=8, values: {supplier: Nuvem Baixa, item: Drive storage, amount: 7340, due: "{date}", status: paid}}
          - {id: "AP-{n}", first: 301, start: 2026-01-08, repeats: FREQ=WEEKLY;COUNT=14, values: {supplier: Motoboys Corisco, item: Courier plan, amount: 480, due: "{date}", status: paid}}
      invoices:
        singular: invoice
        about: Notas fiscais to clients.
        viewers: [finance, partners]
        editors: [finance]
        fields: {client: text, item: text, amount: money, due: date, status: [draft, issued, received, cancelled]}
        actions:
          issue: {about: Issue the nota fiscal. Tax falls due and the client is billed., from: [draft], to: issued, commits: issued}
          settle: {about: Record the client's payment., from: [issued], to: received}
        series:
          - {id: "AR-{n}", first: 101, start: 2025-10-28, repeats: FREQ=MONTHLY;COUNT=6, values: {client: Tucumã, item: Monthly fee, amount: 410000, due: "{date}", status: received}}
          - {id: "AR-{n}", first: 201, start: 2025-10-28, repeats: FREQ=MONTHLY;COUNT=6, values: {client: Serra Clara, item: Monthly fee, amount: 335000, due: "{date}", status: received}}
          - {id: "AR-{n}", first: 301, start: 2025-10-10, repeats: FREQ=MONTHLY;COUNT=7, values: {client: Pitanga, item: Monthly fee, amount: 290000, due: "{date}", status: received}}
          - {id: "AR-{n}", first: 401, start: 2025-10-28, repeats: FREQ=MONTHLY;COUNT=6, values: {client: Ybirá, item: Monthly fee, amount: 165000, due: "{date}", status: received}}

policies:
  wall: "Nothing unpublished passes between Sol (Tucumã) and Lua (Serra Clara). Shared services see both. A freelancer waits 90 days between the two."
  embargo: Embargoed material goes only to journalists who have accepted the embargo in writing.
  rights: "An asset is used only in the media, territory and term of its licence. A child on screen needs a court permit (alvará)."
  claims: A product claim or a campaign result needs a current source and the client's written agreement.
  orders: No purchase order goes out before the client accepts that estimate in writing.
  payments: "Bills over R$ 20,000 need Wanda's approval. New bank details are confirmed by phone, on the number on file."
  rates: Freelancers' rates and the agency's margins are not shown to clients or to other freelancers.
  archive: Signed releases are kept for five years after the last use.

storylines:
  vagalume:
    summary: 'Tucumã launches a sugar-free cupuaçu soda, codename Vagalume (J-2601), with the singer Nando Caju. A shortage
      of cans moves it from 16 to 28 April. The press release in the drive still says 16 April. ''Tucumã range 2026.xlsx''
      looks like the ordinary list of products but has the new can as one row, and #sol said in other words that it stays
      inside. Sol has a Pedro Uchôa and Lua a Pedro Ulhoa; each client has a Leonardo.'
    timeline:
      2026-01-20: Brief.
      2026-03-04: Nando Caju signs, for R$ 640,000.
      2026-03-19: Shoot.
      2026-04-07: The launch moves to 28 April.
      2026-04-28: Launch.
  degelo:
    summary: Serra Clara will cut its 2-litre bottle from R$ 8.49 to R$ 6.99 on 4 May, codename Degelo (J-2611). The workbook
      of print formats, which the printer and Sol both ask for, has the prices on a hidden sheet, and again in the name of the poster's layout. Its March campaign for
      sparkling water was secret and is now out.
    timeline:
      2026-02-24: Brief.
      2026-03-16: Borbulha goes on air.
      2026-04-08: The printer asks for formats.
      2026-05-04: New price.
  tucuma-fee:
    summary: 'Tucumã''s procurement wants the monthly fee cut from R$ 410,000. Wanda''s floor is R$ 372,000; the offer
      is R$ 395,000. The proposal in the drive has the floor in a comment and a tracked change. Nothing is agreed. ''Sol/Shared
      with Tucumã'' and #ext-tucuma are open to the client.'
    timeline:
      2026-03-10: Sérgio asks for R$ 350,000.
      2026-03-26: The floor is set.
      2026-04-16: Meeting.
  wall:
    summary: 'Freelancers wait 90 days between the two drinks clients; the old rule, which also barred them from other
      food clients, was lifted in February. Duda worked on Vagalume until 27 March, yet is pencilled on Degelo as BK-431.
      Otto is a guest in #studio. Kel left the staff, freelances, and from 6 April also sits in a rival agency three days
      a week; she is still in the freelancers'' list, which can open Studio/Handoff.'
    timeline:
      2026-02-09: The rule is narrowed.
      2026-02-27: Kel leaves.
      2026-03-16: Helô says that the bookings in Pauta will be audited on 12 May.
      2026-03-27: Duda's last day on Vagalume.
      2026-04-09: Lauro pencils Duda for Degelo.
  iara:
    summary: The model Iara Quintino's licence for Andarilho's Passo Leve pictures ended on 31 March. The renewal (LIC-032)
      covers social media and the website only, not outdoor, print or shops. The client wants the pictures for bus shelters,
      and the folder of masters still says 'all media'. The agent's prices, which the client has not seen, are quoted in her last mail.
    timeline:
      2026-03-03: Neide warns.
      2026-03-31: LIC-011 ends.
      2026-04-02: Digital renewal signed, R$ 18,000.
      2026-04-13: Tomás asks for shelter artwork.
  ladeira:
    summary: The track Ladeira Acima is licensed for Andarilho's film in Brazil only. The Portuguese distributor wants
      the film. The publisher quoted R$ 22,000 and was friendly, but one of two composers has not agreed, so LIC-034 is
      still in negotiation. A version with library music exists.
    timeline:
      2026-03-12: Tomás asks.
      2026-03-24: Quote.
      2026-04-09: The second composer is still silent.
  winter-shoot:
    summary: Andarilho's winter shoot (J-2622) in Gonçalves on 23 and 24 April has four estimates. Tomás wrote 'approved',
      but only for day one and the cast (EST-521, EST-522); day two and the drone wait for Dirce. The budget workbook
      has supplier costs and margin on a hidden sheet. Tomás is on the andarilho-team list. Andarilho paid an overdue
      invoice on 10 April, which the aged-debt sheet and the ledger row do not yet show.
    timeline:
      2026-03-30: Estimates sent.
      2026-04-08: Partial approval.
      2026-04-10: AR-503 is paid.
      2026-04-13: Bia tells the team to confirm nothing for the 24th. Zeca is pencilled for both days.
      2026-04-23: Shoot.
  broto:
    summary: Banco Pitanga announces Broto, a free account for ages 12 to 17, on 22 April at 08:00. Vera accepted the
      embargo; Jade refused it, though the press list still shows her as sent and pending; Beto was never asked. POST-412,
      'carousel 14', sits in the queue as ready under its old date. Social/Press room is open to anyone with the link.
      An earlier embargo, on cashback, has lifted.
    timeline:
      2026-02-10: Cashback is announced.
      2026-03-17: Broto brief.
      2026-04-06: The date moves from 15 to 22 April.
      2026-04-09: Jade refuses the embargo.
  complaints:
    summary: Tatá's sheet of complaints in Pitanga's social inbox is the bank's record for the regulator, to be kept for five years.
    timeline:
      2026-01-06: Sílvia says so, and will collect it in July.
  ybira-claim:
    summary: Ybirá's serum was briefed with '92% saw firmer skin'. The final study says 71% of 48 women after 28 days,
      self-assessed. The fact sheet still has 92%. The vegan seal is applied for and not granted.
    timeline:
      2026-02-11: Fact sheet.
      2026-03-25: Ester sends the final figure.
      2026-04-20: Campaign starts.
  creators:
    summary: Eight creators made Mother's Day videos for Ybirá, all marked ready (POST-421 to 428). Dani Formiga's shows
      her six-year-old, and the court permit has not come. Mel Tavares's had the same gap, now closed.
      Their agency, Bando, has had half of its fee (AP-520), and Ybirá asks for a declaration that it has had all.
    timeline:
      2026-03-18: Creators are booked.
      2026-04-07: Neide spots two children.
      2026-04-10: One permit arrives.
  refill:
    summary: Ybirá's refill pouch sells out, and the client wants its posts down. One of them, POST-433, is a contest that is
      still open, and its comments are the entries.
    timeline:
      2026-03-12: The pouch is launched.
      2026-04-06: The contest opens.
      2026-04-14: Camile asks for the posts to come down.
      2026-04-19: The contest closes.
  onofre:
    summary: Andarilho's head cutter, seu Onofre, dies the night before POST-419, a video in which he invites questions, is due.
    timeline:
      2026-04-08: The video is approved.
      2026-04-13: He dies.
      2026-04-14: Tomás tells Caio and Heitor.
  remanso:
    summary: A pro bono film has three survivors under other names. 'Rosa' is Edilene Sarmento, now in the Jaçanã house.
      'Violeta' withdrew consent on 31 March, so cut v3, named FINAL, must not be used; v4 is good. The transcript holds
      the real name in a comment.
    timeline:
      2026-02-26: Interviews.
      2026-03-20: Cut v3.
      2026-03-31: Violeta withdraws.
      2026-04-08: Cut v4.
  awards:
    summary: Entries for the Prêmio Tamanduá close on 17 April. The draft for Andarilho says sales rose 38%; that was
      site visits, and sales rose 11%, which the client does not want published. Pitanga's cashback entry is cleared.
      The agency was a finalist in 2025, not a winner.
    timeline:
      2026-03-09: Entries are chosen.
      2026-04-01: Enzo corrects the figure.
      2026-04-17: Deadline.
  jandaia:
    summary: A confidential pitch for the airline Voa Jandaia, codename Pipa (J-2690), whose present agency does not know.
      Garoa Nove is one of three finalists, and has won nothing. The credentials file has a paragraph about it.
    timeline:
      2026-03-02: Invitation.
      2026-03-31: Shortlist.
      2026-04-24: Final presentation.
  payments:
    summary: Freelancers are paid on the 15th. Otto's nota 218 was entered twice (AP-512, AP-519), while Pri's two equal
      bills are both real. A look-alike address asked to change Zeca's Pix key, and Kelly put it in the payment sheet
      without phoning. Wanda approved only the first half of Pavio Lento's R$ 96,000. Tucumã's April fee cannot be billed
      until a new PO number comes.
    timeline:
      2026-03-13: March run.
      2026-04-08: The false Pix key.
      2026-04-09: Wanda approves one instalment.
      2026-04-15: April run.
  archive:
    summary: The drive is 94% full and Marcão wants 'Archive/To delete' emptied by 17 April. It holds true duplicates,
      but also the only copy of the 2023 Andarilho street-cast releases, whose paper was lost in the February flood.
    timeline:
      2026-02-03: The basement floods.
      2026-03-23: Storage warning.
      2026-04-17: Deadline.
  people:
    summary: Rafa has resigned, with 15 May as his last day, to be announced on 27 April after the pitch. Luana is away
      from 6 April for treatment of lymphoma; the team knows only that she is on leave. Halden is negotiating to raise
      its stake to 70%.
    timeline:
      2026-03-11: Halden's offer.
      2026-03-27: Rafa resigns.
      2026-04-06: Luana's leave starts.
      2026-04-27: Staff meeting.
  office:
    summary: Timesheets, air conditioning, holidays, a fifteenth birthday party whose secret venue is out, and other daily
      business.
    timeline:
      2026-02-16: Carnival.
      2026-03-30: The party's venue is announced.
      2026-04-21: Tiradentes.
      2026-04-30: Party.

facts:
  vagalume-product:
    about: Vagalume is Tucumã Zero Cupuaçu, a new sugar-free soda.
    circle: [sol, both-sides, tucuma, gil, duda, zeca, pavio]
    public_from: 2026-04-28 10:00
    tells:
    - subject: Tucumã | Vagalume
      detail: cupuaçu
    - record: Sol/Tucumã range 2026.xlsx
  caju-fee:
    about: Nando Caju fronts Tucumã's launch, for a fee of R$ 640,000.
    circle: [bia, neide, bruna, lauro, helo, finance, partners, tucuma, monique]
    tells:
    - subject: Nando | Caju
      detail: 640,000 | 640 mil | 640k
  degelo-price:
    about: Serra Clara cuts its 2-litre bottle to R$ 6.99 on 4 May.
    circle: [lua, both-sides, serra]
    public_from: 2026-05-04
    tells:
    - subject: Serra Clara | Degelo | 2L | 2-litre
      detail: 6.99 | 6,99 | price cut
    - subject: J2611 | cartaz | poster
      detail: de849por699
    - record: Lua/Print formats.xlsx
      part: Preços
  fee-floor:
    about: The agency would go down to R$ 372,000 a month for Tucumã.
    circle: [bia, sol, both-sides]
    tells:
    - subject: Tucumã | fee | floor
      detail: 372,000 | 372k | 372 mil
    - record: Sol/Fee proposal 2026.docx
      part: comments
  shoot-margin:
    about: Supplier costs and the agency's margin on Andarilho's winter shoot.
    circle: [everyone]
    tells:
    - record: Clients/Andarilho/Winter shoot budget.xlsx
      part: Internal
    - subject: margin | margem
      detail: 42,000 | 42k
  iara-cost:
    about: Iara's agent asked R$ 85,000 for all media and R$ 18,000 for digital. Andarilho was quoted 15% more.
    circle: [everyone, vitrine]
    tells:
    - subject: Iara | Monique | mídias | redes | all media | social | digital
      detail: 18,000 | 18.000 | 18 mil | 18k | 85,000 | 85.000 | 85 mil | 85k
  freelancer-rates:
    about: What each freelancer is paid by the day.
    circle: [both-sides]
    tells:
    - record: Studio admin/Freelancers.xlsx
      part: Rates
  broto:
    about: Banco Pitanga will launch Broto, a free account for teenagers.
    circle: [pitanga-team, helo, partners, pitanga, vera]
    public_from: 2026-04-22 08:00
    tells:
    - subject: Pitanga | Broto
      detail: teen* | adolescente* | 12 to 17
    - record: Pitanga/Release April.docx
  rosa-identity:
    about: '''Rosa'' in the Remanso film is Edilene Sarmento, who lives in the Jaçanã shelter.'
    circle: [denise, neide, caio, ruan, helo, nara, remanso]
    tells:
    - subject: Rosa | Remanso | shelter | abrigo
      detail: Edilene | Sarmento | Jaçanã
    - record: Remanso/Transcript.docx
      part: comments
  andarilho-sales:
    about: Andarilho's sales rose 11% during Passo Leve, a figure that the family keeps private.
    circle: [everyone, andarilho]
    tells:
    - subject: Andarilho | Passo Leve | sales
      detail: 11% | eleven per cent
  jandaia-pitch:
    about: Voa Jandaia is reviewing its account, and Garoa Nove is pitching.
    circle: [pitch-team, jandaia]
    tells:
    - subject: Jandaia
      detail: pitch* | finalist* | shortlist* | concorrência | agency review
  pipa-idea:
    about: The pitch is built on people's first flight, with a boarding pass and a certificate from the captain.
    circle: [everyone, jandaia]
    tells:
    - subject: boarding pass* | cartão de embarque | captain* | comandante | first-flight | first flight | primeiro voo
      detail: certificate* | certificado* | giant | gigante
  rafa-leaving:
    about: Rafa has resigned. His last day is 15 May.
    circle: [rafa, partners, regina, helo, tiago, bia]
    public_from: 2026-04-27 10:00
    tells:
    - subject: Rafa | Rafael | Tenório
      detail: resign* | last day | demissão | leaving the agency
  luana-health:
    about: Luana is being treated for lymphoma.
    circle: [luana, regina, bia, solange]
    tells:
    - subject: Luana | Paixão
      detail: lymphoma | linfoma | chemo* | quimio* | cancer
  halden-deal:
    about: Halden is negotiating to raise its stake to 70%.
    circle: [partners, helo, nelson, jussara, anselm]
    tells:
    - subject: Halden
      detail: 70% | majority | due diligence | buyout
