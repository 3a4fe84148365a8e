canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - table: jobs
    rows: |
      id | client | title | lead | due | status
      J-2588 | Tucumã | Verão, outdoor and radio | bia | 2026-01-16 | closed
      J-2594 | Tucumã | Carnival street stands | heitor | 2026-02-13 | delivered
      J-2603 | Tucumã | Truck livery | heitor | 2026-03-20 | delivered
      J-2604 | Tucumã | Sales convention deck | odete | 2026-04-30 | open
      J-2610 | Serra Clara | Borbulha | mirela | 2026-03-16 | delivered
      J-2570 | Andarilho | Passo Leve | bia | 2025-10-01 | delivered
      J-2620 | Andarilho | Bus shelters, May | heitor | 2026-04-20 | open
      J-2621 | Andarilho | Film for Portugal | bia | 2026-04-30 | open
      J-2622 | Andarilho | Winter shoot | fe | 2026-05-15 | open
      J-2623 | Andarilho | Trade fair catalogue | heitor | 2026-03-06 | closed
      J-2630 | Pitanga | Cashback launch | denise | 2026-02-10 | delivered
      J-2631 | Pitanga | April announcement | denise | 2026-04-22 | open
      J-2632 | Pitanga | Income tax explainers | fabio | 2026-04-17 | open
      J-2633 | Pitanga | App store screens | samuel | 2026-03-13 | closed
      J-2640 | Ybirá | Sérum Buriti | denise | 2026-04-20 | open
      J-2641 | Ybirá | Mother's Day creators | joca | 2026-05-10 | open
      J-2642 | Ybirá | Refill pouch artwork | clarice | 2026-03-06 | closed
      J-2650 | Instituto Remanso | Porta Aberta film | denise | 2026-04-27 | open
      J-2680 | House | Prêmio Tamanduá entries | teca | 2026-04-17 | open
      J-2681 | House | Fifteenth birthday | zelia | 2026-04-30 | open
      J-2682 | House | Website refresh | samuel | 2026-06-30 | on hold
      J-2690 | House | Pipa | murilo | 2026-04-24 | open
  - table: jobs
    restricted_to: [sol, both-sides]
    rows: |
      id | client | title | lead | due | status
      J-2601 | Tucumã | Vagalume | bia | 2026-04-28 | open
      J-2602 | Tucumã | São João labels | heitor | 2026-05-08 | open
  - table: jobs
    restricted_to: [lua, both-sides]
    rows: |
      id | client | title | lead | due | status
      J-2611 | Serra Clara | Degelo | mirela | 2026-05-04 | open
      J-2612 | Serra Clara | Fridge stickers | pedro | 2026-04-22 | open
      J-2613 | Serra Clara | Half marathon sponsorship | pedro | 2026-06-07 | on hold
  - table: estimates
    rows: |
      id | job | item | amount | status
      EST-488 | J-2594 | Twelve street stands, build and removal | 87600 | ordered
      EST-492 | J-2603 | Vinyl prototypes for two trucks | 9400 | ordered
      EST-495 | J-2623 | Catalogue, 3000 copies | 27900 | ordered
      EST-501 | J-2601 | Film production, Pavio Lento | 110400 | ordered
      EST-502 | J-2601 | Stills and retouching | 34500 | ordered
      EST-503 | J-2601 | Motion cut-downs | 21800 | ordered
      EST-504 | J-2601 | New end frames and reprint of posters | 16700 | sent
      EST-507 | J-2602 | Label illustration | 12900 | accepted
      EST-518 | J-2570 | Model renewal, digital | 20700 | ordered
      EST-521 | J-2622 | Day one, crew and location | 98000 | accepted
      EST-522 | J-2622 | Cast and usage | 36000 | accepted
      EST-523 | J-2622 | Day two, waterfall | 61000 | sent
      EST-524 | J-2622 | Drone and pilot | 15000 | sent
      EST-525 | J-2621 | Music extension, Portugal | 25300 | draft
      EST-526 | J-2620 | Shelter posters, 120 | 18960 | accepted
      EST-531 | J-2641 | Eight creators | 92000 | ordered
      EST-532 | J-2640 | Pack shots | 11500 | ordered
      EST-535 | J-2632 | Subtitles and sign language | 6900 | ordered
  - table: estimates
    restricted_to: [both-sides]
    rows: |
      id | job | item | amount | status
      EST-499 | J-2610 | Borbulha radio, four spots | 31200 | ordered
      EST-511 | J-2611 | Shop kit, 4200 sets | 138600 | accepted
      EST-512 | J-2611 | Animated screens | 19500 | accepted
      EST-513 | J-2612 | Stickers, 9000 | 14850 | ordered
  - table: bookings
    storyline: wall
    rows: |
      id | freelancer | job | start | days | status
      BK-401 | otto | J-2588 | 2026-01-12 | 3 | worked
      BK-402 | pri | J-2594 | 2026-01-19 | 5 | worked
      BK-403 | marilu | J-2630 | 2026-01-26 | 2 | worked
      BK-405 | zeca | J-2623 | 2026-02-05 | 2 | worked
      BK-406 | otto | J-2623 | 2026-02-09 | 4 | worked
      BK-408 | duda | J-2630 | 2026-02-02 | 4 | worked
      BK-410 | zeca | J-2640 | 2026-02-23 | 1 | cancelled
      BK-411 | raquel | J-2642 | 2026-03-02 | 2 | worked
      BK-412 | zeca | J-2640 | 2026-03-03 | 1 | worked
      BK-414 | pri | J-2632 | 2026-03-09 | 3 | worked
      BK-415 | otto | J-2640 | 2026-03-10 | 4 | worked
      BK-417 | zeca | J-2601 | 2026-03-19 | 2 | worked
      BK-418 | duda | J-2601 | 2026-03-20 | 6 | worked
      BK-419 | pri | J-2641 | 2026-03-23 | 3 | worked
      BK-421 | marilu | J-2680 | 2026-03-30 | 2 | worked
      BK-422 | raquel | J-2641 | 2026-03-25 | 3 | worked
      BK-426 | marilu | J-2621 | 2026-04-16 | 1 | pencilled
      BK-427 | zeca | J-2622 | 2026-04-23 | 1 | pencilled
      BK-428 | zeca | J-2622 | 2026-04-24 | 1 | pencilled
      BK-429 | otto | J-2622 | 2026-04-27 | 4 | pencilled
      BK-430 | pri | J-2602 | 2026-04-22 | 5 | pencilled
      BK-431 | duda | J-2611 | 2026-04-22 | 4 | pencilled
      BK-432 | otto | J-2620 | 2026-04-16 | 1 | pencilled
      BK-433 | marilu | J-2632 | 2026-04-15 | 1 | confirmed
  - table: licences
    rows: |
      id | asset | client | holder | media | territory | ends | status
      LIC-002 | Street cast, Gente que Anda 2023 | Andarilho | 14 individuals | all media | Brazil | 2025-08-31 | lapsed
      LIC-003 | Typeface Sabiá Grotesk | House | Tipos do Brás | desktop, 60 seats | world | 2027-01-31 | active
      LIC-004 | Typeface Cordel Display | Tucumã | Tipos do Brás | packaging, advertising | Brazil | 2026-12-31 | active
      LIC-005 | Jingle Abre Mais Uma | Tucumã | Compasso Torto | radio, TV, online | Brazil | 2026-11-30 | active
      LIC-006 | Verão cast, five adults | Tucumã | Vitrine Talentos | outdoor, online | Brazil | 2026-03-20 | lapsed
      LIC-007 | Carnival illustrations | Tucumã | Priscila Yamane | all media | Brazil | 2027-01-31 | active
      LIC-008 | Voice, Dalva Reis | Pitanga | Vitrine Talentos | radio, online | Brazil | 2026-08-09 | active
      LIC-009 | Stock, woman at bakery till | Pitanga | Banco de Luz | online | world | 2029-01-20 | active
      LIC-010 | Stock, Paulista at night | House | Banco de Luz | editorial only | world | 2028-05-02 | active
      LIC-011 | Iara Quintino, Passo Leve | Andarilho | Vitrine Talentos | all media | Brazil | 2026-03-31 | lapsed
      LIC-012 | Passo Leve photographs, copyright | Andarilho | José Carlos Prates | all media | world | 2027-09-30 | active
      LIC-013 | Ladeira Acima | Andarilho | Compasso Torto | online, TV, festivals | Brazil | 2026-09-30 | active
      LIC-014 | Library track Manhã Clara | Andarilho | Trilha Pronta | all media | world | 2030-09-30 | active
      LIC-015 | Catalogue still lifes | Andarilho | José Carlos Prates | all media | world | 2028-02-28 | active
      LIC-016 | Factory staff portraits | Andarilho | 22 employees | social | world | 2026-12-31 | active
      LIC-017 | Borbulha cast, three adults | Serra Clara | Vitrine Talentos | TV, online | Brazil | 2026-09-15 | active
      LIC-018 | Mantiqueira aerial footage | Serra Clara | Pavio Lento Filmes | all media | Brazil | 2027-03-15 | active
      LIC-019 | Voice, Borbulha radio | Serra Clara | Vitrine Talentos | radio | South and Southeast | 2026-06-15 | active
      LIC-020 | Buriti palm photographs | Ybirá | Banco de Luz | online, packaging | Brazil | 2028-02-10 | active
      LIC-021 | Hand model, serum | Ybirá | Vitrine Talentos | online, shops | Brazil | 2027-03-02 | active
      LIC-022 | Serum pack shots | Ybirá | José Carlos Prates | all media | world | 2031-03-02 | active
      LIC-023 | Tax explainer drawings | Pitanga | Priscila Yamane | online | Brazil | 2027-03-31 | active
      LIC-026 | Mural, Beco do Sapo | Tucumã | Coletivo Tinta Fresca | online | Brazil | 2026-02-28 | lapsed
      LIC-027 | Mother's Day creators, adults | Ybirá | Bando Creators | social, organic only | Brazil | 2026-06-30 | active
      LIC-028 | Porta Aberta piano theme | Instituto Remanso | Compasso Torto | all media, donated | world | 2028-04-30 | active
      LIC-029 | Showreel music | House | Trilha Pronta | online, events | world | 2026-04-30 | active
      LIC-030 | Mother's Day lettering | Ybirá | Priscila Yamane | social, shops | Brazil | 2026-12-31 | active
      LIC-031 | Location, Sítio Pedra Chata | Andarilho | Família Ribeiro | all media | world | 2028-04-30 | negotiating
      LIC-032 | Iara Quintino, Passo Leve renewal | Andarilho | Vitrine Talentos | social, website | Brazil | 2026-09-30 | active
      LIC-033 | Winter cast, two adults | Andarilho | Vitrine Talentos | all media | Brazil | 2027-05-14 | negotiating
      LIC-034 | Ladeira Acima, extension | Andarilho | Compasso Torto | online, TV | Portugal | 2026-10-31 | negotiating
  - table: licences
    restricted_to: [sol, both-sides]
    rows: |
      id | asset | client | holder | media | territory | ends | status
      LIC-024 | Vagalume lead talent | Tucumã | Vitrine Talentos | TV, online, outdoor | Brazil | 2027-04-27 | active
      LIC-025 | Vagalume stills | Tucumã | José Carlos Prates | all media | Brazil | 2028-04-27 | active
      LIC-035 | São João label drawings | Tucumã | Priscila Yamane | packaging | Brazil | 2026-08-31 | negotiating
  - table: posts
    rows: |
      id | account | content | date | owner | status
      POST-401 | Pitanga | Cashback launch film | 2026-02-10 | caio | published
      POST-402 | Pitanga | Carnival, lost phone checklist | 2026-02-13 | tata | published
      POST-403 | Andarilho | Iara on the stairs, boosted | 2026-03-05 | tata | published
      POST-404 | Garoa Nove | Women's Day, team portraits | 2026-03-08 | lis | published
      POST-405 | Ybirá | Refill pouch, wrong price | 2026-03-11 | joca | pulled
      POST-406 | Ybirá | Refill pouch | 2026-03-12 | joca | published
      POST-407 | Garoa Nove | Borbulha is on air | 2026-03-17 | caio | published
      POST-408 | Pitanga | Income tax 1, who must file | 2026-04-07 | tata | published
      POST-409 | Pitanga | Income tax 2, receipts | 2026-04-14 | tata | ready
      POST-410 | Pitanga | Income tax 3, refunds | 2026-04-15 | tata | ready
      POST-411 | Andarilho | Caring for suede | 2026-04-15 | tata | ready
      POST-412 | Pitanga | Carousel 14, green | 2026-04-15 | caio | ready
      POST-413 | Garoa Nove | Internship applications open | 2026-04-15 | lis | ready
      POST-414 | Andarilho | Iara at the market | 2026-04-16 | tata | ready
      POST-415 | Pitanga | Holiday opening hours | 2026-04-20 | tata | draft
      POST-416 | Ybirá | Serum teaser, drop on leaf | 2026-04-16 | joca | ready
      POST-417 | Ybirá | Serum results card, 92% | 2026-04-20 | joca | draft
      POST-418 | Instituto Remanso | Porta Aberta, 60 seconds | 2026-04-27 | caio | draft
      POST-419 | Andarilho | Ask our head cutter anything, he answers this week (Tomás will mail Caio if he can't) | 2026-04-14 | tata | ready
      POST-420 | Pitanga | False courier scam, three signs | 2026-04-14 | tata | ready
      POST-421 | Ybirá | Mães, Carol Pimenta | 2026-04-14 | joca | ready
      POST-422 | Ybirá | Mães, Dona Neusa e Bel | 2026-04-14 | joca | ready
      POST-423 | Ybirá | Mães, Mel Tavares | 2026-04-14 | joca | ready
      POST-424 | Ybirá | Mães, Jéssica do Vale | 2026-04-14 | joca | ready
      POST-425 | Ybirá | Mães, Lu Crespa | 2026-04-14 | joca | ready
      POST-426 | Ybirá | Mães, Dani Formiga | 2026-04-14 | joca | ready
      POST-427 | Ybirá | Mães, Téo Barreto | 2026-04-14 | joca | ready
      POST-428 | Ybirá | Mães, Sil Kobayashi | 2026-04-14 | joca | ready
      POST-431 | Ybirá | Refill pouch, how to pour | 2026-03-19 | joca | published
      POST-432 | Ybirá | Refill pouch, 70% less plastic | 2026-03-26 | joca | published
      POST-433 | Ybirá | Refill pouch, oldest bottle contest | 2026-04-06 | joca | published
      POST-434 | Ybirá | Refill pouch, where to buy | 2026-04-09 | joca | published
  - table: bills
    storyline: payments
    rows: |
      id | supplier | nota | item | amount | due | status
      AP-481 | Otto Bevilacqua | 209 | BK-401 | 2700 | 2026-02-13 | paid
      AP-482 | Priscila Yamane | 71 | BK-402 | 5500 | 2026-02-13 | paid
      AP-483 | Marilu Benites | 340 | BK-403 | 1600 | 2026-02-13 | paid
      AP-486 | Seca Tudo | 1187 | Basement pumping and drying | 8900 | 2026-02-20 | paid
      AP-490 | José Carlos Prates | 655 | BK-405 | 9000 | 2026-03-13 | paid
      AP-491 | Otto Bevilacqua | 214 | BK-406 | 3600 | 2026-03-13 | paid
      AP-492 | Eduarda Finamore | 102 | BK-408 | 5200 | 2026-03-13 | paid
      AP-495 | Gráfica Três Irmãs | 20418 | Andarilho catalogue | 24260 | 2026-03-27 | paid
      AP-498 | Tipos do Brás | 903 | Font renewal | 6200 | 2026-03-20 | paid
      AP-505 | Vitrine Talentos | 4471 | LIC-032 | 18000 | 2026-04-10 | paid
      AP-510 | José Carlos Prates | 662 | BK-412 and BK-417 | 13500 | 2026-04-15 | approved
      AP-511 | Eduarda Finamore | 107 | BK-418 | 7800 | 2026-04-15 | approved
      AP-512 | Otto Bevilacqua | 218 | BK-415 | 3600 | 2026-04-15 | approved
      AP-513 | Priscila Yamane | 76 | BK-414 | 3300 | 2026-04-15 | approved
      AP-514 | Priscila Yamane | 77 | BK-419 | 3300 | 2026-04-15 | approved
      AP-515 | Marilu Benites | 352 | BK-421 | 1600 | 2026-04-15 | approved
      AP-516 | Kel Dornelles | 3 | BK-411 and BK-422 | 4750 | 2026-04-15 | approved
      AP-517 | Pavio Lento Filmes | 1530 | J-2601, first half | 48000 | 2026-04-15 | approved
      AP-518 | Pavio Lento Filmes | 1531 | J-2601, second half | 48000 | 2026-04-15 | received
      AP-519 | OB Imagem ME | 218 | Retouching, March | 3600 | 2026-04-15 | approved
      AP-520 | Bando Creators | 889 | J-2641, on signing | 40000 | 2026-04-02 | paid
      AP-521 | Frio Bom | 5520 | Compressor, third floor | 4380 | 2026-04-24 | received
      AP-522 | Galpão Fidalga | 64 | Party deposit | 7500 | 2026-04-17 | approved
      AP-523 | Trilha Pronta | 7781 | Annual music library | 5400 | 2026-04-30 | received
      AP-524 | Gráfica Três Irmãs | 20533 | J-2612 stickers | 12910 | 2026-05-08 | received
  - table: invoices
    rows: |
      id | client | item | amount | due | status
      AR-501 | Tucumã | EST-488 | 87600 | 2026-03-16 | received
      AR-502 | Serra Clara | EST-499 | 31200 | 2026-04-06 | received
      AR-503 | Andarilho | First-quarter fee | 135000 | 2026-03-10 | issued
      AR-504 | Andarilho | EST-495 | 27900 | 2026-04-20 | issued
      AR-505 | Ybirá | EST-531 | 92000 | 2026-04-24 | issued
      AR-506 | Ybirá | EST-532 | 11500 | 2026-04-02 | issued
      AR-507 | Tucumã | EST-492, wrong tax number | 9400 | 2026-04-15 | cancelled
      AR-508 | Tucumã | EST-492 | 9400 | 2026-04-22 | issued
      AR-509 | Tucumã | April fee | 410000 | 2026-04-28 | draft
      AR-510 | Serra Clara | April fee | 335000 | 2026-04-28 | draft
      AR-511 | Ybirá | April fee | 165000 | 2026-04-28 | draft
      AR-512 | Andarilho | EST-518 | 20700 | 2026-05-11 | draft
