canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - table: jobs
    rows: |
      id | client | title | lead | due | status
      J-2541 | Tucumã | São João 2025 | heitor | 2025-05-09 | closed
      J-2548 | Pitanga | Pix in instalments | fabio | 2025-06-16 | closed
      J-2552 | Serra Clara | New bottle shape | mirela | 2025-07-21 | closed
      J-2556 | Ybirá | Father's Day beard oil | clarice | 2025-08-01 | closed
      J-2561 | Tucumã | Anniversary book | bia | 2025-08-29 | closed
      J-2566 | House | Credentials and showreel | murilo | 2025-09-15 | closed
      J-2574 | Pitanga | Black Friday scam warnings | denise | 2025-11-17 | closed
      J-2577 | Ybirá | Christmas gift boxes | clarice | 2025-11-03 | closed
      J-2581 | Serra Clara | New Year race cups | pedro | 2025-12-12 | closed
      J-2584 | Instituto Remanso | Annual report | denise | 2025-12-05 | closed
  - table: licences
    rows: |
      id | asset | client | holder | media | territory | ends | status
      LIC-901 | Accordion trio, São João 2025 | Tucumã | Compasso Torto | radio | Northeast | 2025-07-31 | lapsed
      LIC-902 | Barber and son | Ybirá | Vitrine Talentos | online | Brazil | 2026-01-31 | lapsed
      LIC-903 | Voice, scam warnings | Pitanga | Vitrine Talentos | radio, online | Brazil | 2026-02-16 | lapsed
      LIC-904 | Gift box pattern | Ybirá | Priscila Yamane | packaging | Brazil | 2026-11-02 | active
      LIC-905 | Runners at dawn | Serra Clara | Banco de Luz | all media | world | 2028-11-30 | active
      LIC-906 | Bakery owner, cashback film | Pitanga | Armando Bellucci | advertising, festivals | Brazil | 2027-02-09 | active
      LIC-907 | Newspaper pages, anniversary book | Tucumã | Arquivo do Norte | book, 2000 copies | Brazil | 2035-08-28 | active
      LIC-908 | Staff portraits | House | José Carlos Prates | website, press | world | 2031-02-28 | active
  - file: Studio/Capacity, week of 13 April.xlsx
    by: alex
    at: 2026-04-13 09:10
    sheets:
      - name: Hours
        rows: |
          Who | Booked | Free | Mostly on
          Bento | 22 | 18 | J-2604
          Cida | 38 | 2 | J-2611, J-2620
          Gil | 40 | 0 | J-2601
          Noemi | 26 | 14 | J-2632, J-2680
          Ruan | 40 | 0 | J-2680
          Total | 166 | 34 |
  - file: Social/March report.xlsx
    by: enzo
    at: 2026-04-07 16:00
    sheets:
      - name: Accounts
        rows: |
          Account | Followers | Median reach | Engagement Feb % | Engagement Mar %
          Pitanga | 1240000 | 88000 | 5.1 | 2.8
          Ybirá | 386000 | 31000 | 3.0 | 3.2
          Andarilho | 104000 | 12500 | 3.4 | 3.9
          Garoa Nove | 18200 | 2100 | 2.2 | 2.6
        comments: {D2: "Cashback launch. Not a normal month, do not compare."}
  - file: Social/Press contacts.xlsx
    by: maite
    at: 2026-02-12 10:30
    sheets:
      - name: Contacts
        rows: |
          Name | Outlet | Covers | Address | Note
          Vera Lins | Diário do Capital | Banks | vera.lins@diariodocapital.example | Never after 17h
          Jade Moraes | Bolso Aberto | Personal finance | jade.moraes@bolsoaberto.example | Held cashback to the minute
          Beto Scarpa | Intervalo Semanal | Advertising | beto.scarpa@intervalosemanal.example | Nothing is off the record
          Lorena Sá | Penteadeira | Beauty | lorena@penteadeira.example | Wants samples first
          Cacá Diniz | Revista Viço | Beauty | caca@revistavico.example | Prints releases as they come
  - file: Rights/Ending by June.xlsx
    storyline: iara
    by: bruna
    at: 2026-03-12 11:00
    sheets:
      - name: Ending
        rows: |
          Licence | Asset | Ends | Plan
          LIC-006 | Verão cast | 20/03/2026 | Let it end
          LIC-011 | Iara Quintino | 31/03/2026 | Client will renew
          LIC-029 | Showreel music | 30/04/2026 | With the subscription
          LIC-019 | Radio voice | 15/06/2026 | Ask in May
  - file: Finance/Custos da festa.xlsx
    storyline: office
    by: jussara
    at: 2026-04-08 11:00
    sheets:
      - name: Festa
        rows: |
          Item | Previsto
          Galpão, com sinal de 7.500 | 15000
          Bufê para 130 | 19500
          DJ e som | 4200
          Bolo de três andares | 1300
          Vans | 1800
          Total | 41800
  - file: Agency/Feriados 2026.csv
    storyline: office
    by: italo
    at: 2026-01-07 10:00
    text: |
      data,feriado,emenda
      03/04/2026,Paixão de Cristo,não
      21/04/2026,Tiradentes,não
      01/05/2026,Dia do Trabalho,não
      04/06/2026,Corpus Christi,sim
      09/07/2026,Revolução Constitucionalista,sim
      07/09/2026,Independência,não
  - {comment_on: AP-521, by: jussara, at: 2026-04-07 09:40, storyline: office, text: "Zélia confirmou que o serviço foi feito. Perguntei à imobiliária se compressor não é por conta do proprietário, aguardando."}
  - {comment_on: AP-524, by: nelson, at: 2026-04-13 16:20, text: "Wesley avisou que a cor saiu errada. Não aprovar antes de a reimpressão chegar."}
  - {comment_on: J-2594, by: bia, at: 2026-03-20 12:00, text: "Not closing this until the insurer settles the missing counter. The stand builder may still send a last bill."}
  - {comment_on: J-2682, by: gareth, at: 2026-03-16 10:50, text: "Paused until after the party, as Samuel is needed on paying work. The cobbler's children, I am afraid."}
  - {comment_on: BK-410, by: tiago, at: 2026-02-20 15:10, text: "Bottles had not arrived from the factory. Still a pencil, so nothing owed. Rebooked for 3 March."}
  - {comment_on: LIC-016, by: bruna, at: 2026-03-02 14:15, text: "Two of the 22 have left the factory, and their consent ended with the job. I have taken their pictures out of Tatá's folder."}
  - {comment_on: EST-526, by: heitor, at: 2026-04-13 14:30, storyline: iara, text: "Accepted in Tomás's mail of today. Printing only; the space is on Davi's media order."}
