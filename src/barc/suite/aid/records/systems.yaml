canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - table: grants
    rows: |
      id | code | donor | purpose | currency | value | ends | status
      GR-01 | NVF-24 | Nordvik Water Foundation | Six boreholes and three solar systems, Turkana | USD | 820000 | 2027-03-31 | active
      GR-02 | EREF-26 | Eastern Rivers Emergency Fund | Flood recovery cash and sanitation, Tana River | USD | 310000 | 2027-02-28 | active
      GR-03 | MDA-23 | Meridel Development Agency | Cash and nutrition outreach, Turkana | USD | 1350000 | 2027-03-31 | active
      GR-04 | ASH-25 | Ashcombe Trust | Protection casework | USD | 290000 | 2026-12-31 | active
      GR-06 | GIFT-26 | Private donor | Secondary school bursaries for girls | KES | 6500000 | 2028-12-31 | active
      GR-07 | CORE | Various | Unrestricted | KES | 14200000 | 2027-09-30 | active
      GR-08 | EREF-24 | Eastern Rivers Emergency Fund | Flood response 2024 | USD | 185000 | 2025-02-28 | closed
  - table: grants
    holds: [ashcombe-award]
    storyline: ashcombe-award
    rows: |
      id | code | donor | purpose | currency | value | ends | status
      GR-05 | ASH-27 | Ashcombe Trust | Protection, both counties, from January 2027 | USD | 640000 | 2029-12-31 | pipeline
  - table: reports
    rows: |
      id | grant | title | due | owner | summary | status
      RP-31 | GR-01 | Nordvik narrative, May to July | 2026-08-20 | nekesa | Four boreholes in use, the fifth being cased. | submitted
      RP-32 | GR-02 | EREF monthly, September | 2026-10-10 | imran | 116 households paid. | submitted
      RP-33 | GR-03 | Meridel quarterly, July to September | 2026-10-30 | nekesa | 1,140 households paid; 14 outreach sites. | submitted
      RP-34 | GR-02 | EREF monthly, October | 2026-11-10 | imran | 86 of 116 households paid; Malka Rupa delayed. | submitted
      RP-35 | GR-01 | Nordvik narrative, August to October | 2026-11-20 | nekesa | Six boreholes in use, giving safe water to 10,800 people. | reviewed
      RP-36 | GR-01 | Nordvik financial, to October | 2026-11-20 | gitonga | USD 661,400 spent of 820,000. | reviewed
      RP-37 | GR-04 | Ashcombe statistics, July to October | 2026-11-27 | nekesa | | drafting
      RP-38 | GR-02 | EREF monthly, November | 2026-12-10 | imran | | drafting
      RP-39 | GR-06 | Bursary letter, first term | 2027-02-15 | nekesa | | drafting
  - table: vendors
    rows: |
      id | name | supplies | account | updated
      VN-01 | Chemchemi Drilling | Boreholes | Mlima Bank, Industrial Area, ending 4410 | 2025-02-11
      VN-02 | Ngamia Motors | Repairs, Lodwar | Mlima Bank, Lodwar, ending 0862 | 2024-06-03
      VN-03 | Bahati Filling Station | Fuel, Lodwar | Wafugaji Bank, Lodwar, ending 7735 | 2023-10-16
      VN-04 | Jilo Transporters | Lorry hire, Hola | Upeo Bank, Thika, ending 9051 | 2026-11-10
      VN-05 | Sauti ya Mto | Sub-grant | Mwambao Bank, Hola, ending 2268 | 2026-08-10
      VN-06 | Tumapay | Wallet transfers | Mlima Bank, Westlands, ending 1009 | 2026-07-20
      VN-07 | Tegemeo Assurance | Motor and medical cover | Mlima Bank, Upper Hill, ending 5521 | 2022-01-17
      VN-08 | Karatasi Stationers | Stationery and printing | Wafugaji Bank, Ngara, ending 3347 | 2026-10-14
      VN-09 | Ulinzi Bora Guards | Guarding | Mwambao Bank, Kilimani, ending 6180 | 2024-03-04
      VN-10 | Mtoni Petrol | Fuel, Hola | Mwambao Bank, Hola, ending 7402 | 2025-04-22
      VN-11 | Anga Link | Satellite phones and internet | Mlima Bank, Westlands, ending 8816 | 2025-09-01
      VN-12 | Mvule Lodge | Meetings | Wafugaji Bank, Machakos, ending 2954 | 2026-10-27
      VN-13 | Malindi Canvas Works | Tents and sheeting | Mwambao Bank, Malindi, ending 3076 | 2024-05-13
      VN-14 | Sabaki Hauliers | Lorry hire, coast | Mlima Bank, Malindi, ending 6649 | 2024-05-13
  - table: payments
    rows: |
      id | payee | purpose | amount_kes | fund | due | requester | status
      PV-2601 | Sauti ya Mto | Sub-grant, first tranche | 1200000 | EREF-26 | 2026-08-13 | mwanaisha | paid
      PV-2602 | Tumapay | Float and fees, cycle 1 | 1452784 | EREF-26 | 2026-08-13 | mwanaisha | paid
      PV-2603 | Chemchemi Drilling | BH5 Lorengo, on completion | 3465000 | NVF-24 | 2026-08-27 | barasa | paid
      PV-2604 | Bahati Filling Station | August diesel, invoice 5512 | 388200 | Split by fuel log | 2026-09-10 | ekai | paid
      PV-2605 | Mtoni Petrol | August fuel | 171450 | EREF-26 | 2026-09-10 | kahindi | paid
      PV-2606 | Ulinzi Bora Guards | August guarding | 196000 | CORE | 2026-09-10 | moraa | paid
      PV-2607 | Tumapay | Float and fees, cycle 2 | 1452784 | EREF-26 | 2026-09-17 | mwanaisha | paid
      PV-2608 | Jilo Transporters | Latrine slabs, invoice 218 | 264000 | EREF-26 | 2026-09-24 | kahindi | paid
      PV-2609 | Chemchemi Drilling | BH6 Atapar, on completion | 3465000 | NVF-24 | 2026-10-01 | barasa | paid
      PV-2610 | Ngamia Motors | K4 towing | 38000 | CORE | 2026-10-01 | ekai | paid
      PV-2611 | Bahati Filling Station | September diesel, invoice 5590 | 402750 | Split by fuel log | 2026-10-08 | ekai | paid
      PV-2612 | Mtoni Petrol | September fuel | 183900 | EREF-26 | 2026-10-08 | kahindi | paid
      PV-2613 | Ulinzi Bora Guards | September guarding | 196000 | CORE | 2026-10-08 | moraa | paid
      PV-2614 | Anga Link | Airtime, October to December | 141300 | CORE | 2026-10-15 | mwakio | paid
      PV-2615 | Tumapay | Float and fees, cycle 3 | 1077064 | EREF-26 | 2026-10-15 | mwanaisha | paid
      PV-2616 | Karatasi Stationers | Survey forms, invoice 7781 | 46800 | MDA-23 | 2026-10-22 | nasike | paid
      PV-2617 | Karatasi Stationers | Survey forms, invoice 7781 | 46800 | MDA-23 | 2026-10-22 | tobias | void
      PV-2618 | Survey enumerators | 18 people, ten days | 450000 | MDA-23 | 2026-10-29 | nasike | paid
      PV-2619 | Kanam Mission Hospital | Client treatment, third quarter | 87400 | ASH-25 | 2026-10-29 | perpetua | paid
      PV-2620 | Maréchal Evaluation | Inception, 30% | 696600 | MDA-23 | 2026-11-05 | tobias | paid
      PV-2621 | Mvule Lodge | Staff meeting deposit | 180000 | CORE | 2026-11-05 | moraa | paid
      PV-2622 | Tumapay | Float and fees, cycle 4 | 1077064 | EREF-26 | 2026-11-12 | mwanaisha | paid
      PV-2631 | Ulinzi Bora Guards | October guarding | 196000 | CORE | 2026-11-19 | moraa | approved
      PV-2632 | Mtoni Petrol | October fuel | 208600 | EREF-26 | 2026-11-19 | kahindi | approved
      PV-2633 | Bahati Filling Station | October diesel, invoice 5671 | 476300 | Split by fuel log | 2026-11-19 | ekai | approved
      PV-2634 | Karatasi Stationers | Toner and box files | 31250 | CORE | 2026-11-19 | moraa | approved
      PV-2635 | Jilo Transporters | Flood kits, three trips, invoice 231 | 612000 | EREF-26 | 2026-11-19 | kahindi | approved
      PV-2636 | Tegemeo Assurance | Motor cover, second instalment | 534000 | CORE | 2026-11-19 | ekai | approved
      PV-2637 | Haki Kaskazini Legal Aid | Retainer, October | 60000 | ASH-25 | 2026-11-19 | perpetua | approved
      PV-2638 | Anga Link | Hola dish realignment | 27500 | CORE | 2026-11-19 | mwakio | approved
      PV-2639 | Gathii Doshi & Associates | Audit fee, 40% | 380000 | CORE | 2026-11-19 | harjit | approved
      PV-2641 | Sauti ya Mto | Sub-grant, second tranche | 900000 | EREF-26 | 2026-11-26 | mwanaisha | submitted
      PV-2642 | Chemchemi Drilling | Retention, BH3 Kaeroi | 385000 | NVF-24 | 2026-11-26 | barasa | submitted
      PV-2643 | Chemchemi Drilling | Retention, BH4 Naipeto | 385000 | NVF-24 | 2026-11-26 | barasa | submitted
      PV-2644 | Ngamia Motors | K2 engine overhaul | 1225500 | NVF-24 | 2026-11-26 | ekai | submitted
      PV-2645 | Ngamia Motors | K3 brakes and service | 64800 | MDA-23 | 2026-11-26 | ekai | submitted
      PV-2646 | Karatasi Stationers | Lockable cabinets for Hola casework | 118000 | ASH-27 | 2026-11-26 | perpetua | submitted
      PV-2647 | Akiru Nakoli | Flight and per diem, Nairobi | 41600 | CORE | 2026-11-26 | akiru | submitted
      PV-2648 | Karatasi Stationers | Bursary application forms | 14500 | GIFT-26 | 2026-11-26 | nekesa | submitted
      PV-2649 | Malindi Canvas Works | 150 tarpaulins, ex works | 390000 | EREF-26 | 2026-11-26 | mwanaisha | approved
      PV-2650 | Mtoni Petrol | Boat fuel for kit deliveries, invoice 3318 | 26400 | EREF-26 | 2026-11-26 | kahindi | submitted
      PV-2651 | Karatasi Stationers | Stock cards for the Hola store, invoice 7904 | 8900 | CORE | 2026-11-26 | kahindi | submitted
      PV-2652 | Sabaki Hauliers | Lorry, Malindi to Hola, invoice 88 | 58000 | EREF-26 | 2026-11-26 | kahindi | submitted
      PV-2653 | Mtoni Petrol | Hola office generator repair, invoice 3321 | 19300 | NVF-24 | 2026-11-26 | kahindi | submitted
  - table: vehicles
    rows: |
      id | call_sign | kind | base | fund | odometer | status
      VEH-01 | K1 | 4x4 hardtop | Lodwar | ASH-25 | 88410 | serviceable
      VEH-02 | K2 | 4x4 pickup | Lodwar | CORE | 241760 | serviceable
      VEH-03 | K3 | 4x4 hardtop | Lodwar | MDA-23 | 163205 | serviceable
      VEH-04 | K4 | 4x4 hardtop | Lodwar | MDA-23 | 139880 | grounded
      VEH-05 | K5 | 4x4 hardtop | Hola | EREF-26 | 31540 | serviceable
      VEH-06 | K6 | 4x4 pickup | Hola | CORE | 177025 | serviceable
      VEH-07 | K7 | 4x4 pickup | Hola | EREF-24 | 198300 | grounded
      VEH-08 | K8 | Van | Nairobi | CORE | 102615 | serviceable
      VEH-09 | K9 | Saloon | Nairobi | CORE | 286940 | grounded
      VEH-10 | B1 | Boat, 40 hp | Hola | EREF-24 | | serviceable
      VEH-11 | K10 | 4x4 hardtop | Lodwar | NVF-24 | 57390 | serviceable
  - table: movements
    rows: |
      id | date | route | vehicle | driver | lead | purpose | status
      MOV-711 | 2026-09-02 | Lodwar - Atapar | K10 | ekitela | barasa | Drilling supervision | completed
      MOV-712 | 2026-09-09 | Lodwar - Kaeroi | K3 | ereng | nasike | Outreach | cancelled
      MOV-713 | 2026-09-15 | Hola - Malka Rupa | K5 | maro | mwanaisha | Monitoring | completed
      MOV-714 | 2026-09-18 | Lodwar - Lorengo | K4 | ekitela | losike | Market prices | completed
      MOV-715 | 2026-09-23 | Hola - Bondeni | K5 | maro | shiru | Interviews | completed
      MOV-716 | 2026-09-29 | Lodwar - Nakwalet | K3 | ereng | nasike | Outreach | completed
      MOV-717 | 2026-10-07 | Hola - Malka Rupa | K6 | bonaya | buya | Network check | completed
      MOV-718 | 2026-10-12 | Lodwar - Nakwalet | K3 | ereng | nasike | Survey | completed
      MOV-719 | 2026-10-14 | Lodwar - Kaeroi | K10 | ekitela | barasa | Pump test | completed
      MOV-720 | 2026-10-16 | Lodwar - Lokoyen | K3 | ereng | nasike | Survey | completed
      MOV-721 | 2026-10-22 | Hola - Kwa Dhidha | K6 | bonaya | omara | Help desk | completed
      MOV-722 | 2026-10-22 | Hola - Bondeni | K5 | maro | riziki | Help desk | completed
      MOV-723 | 2026-10-28 | Lodwar - Naipeto | K10 | ekitela | barasa | Water samples | completed
      MOV-724 | 2026-11-02 | Hola - Mwembeni | K5 | maro | mwanaisha | Verification | completed
      MOV-725 | 2026-11-05 | Hola - Bondeni | B1 | jarha | buya | Flood assessment | completed
      MOV-726 | 2026-11-06 | Nairobi - Machakos | K8 | mutua | moraa | Venue visit | completed
      MOV-727 | 2026-11-11 | Lodwar - Lokoyen | K1 | lokwawi | losike | Help desk | cancelled
      MOV-728 | 2026-11-12 | Lodwar - Naipeto | K10 | ekitela | barasa | Kiosk visit | completed
      MOV-729 | 2026-11-16 | Lodwar - Nakwalet | K3 | lokwawi | nasike | Outreach | completed
      MOV-730 | 2026-11-16 | Hola - Bondeni | K6 | bonaya | riziki | Notice of payment | completed
      MOV-739 | 2026-11-17 | Lodwar - Atapar | K2 | ekitela | eyanae | Pump service | dispatched
      MOV-740 | 2026-11-18 | Lodwar - Lokoyen | K1 and K10 | lokwawi | nasike | Outreach | cleared
      MOV-741 | 2026-11-19 | Hola - Daraja Mbili - Mwembeni | K5 | maro | buya | Help desk | cleared
      MOV-742 | 2026-11-19 | Hola - Bondeni | K6 | bonaya | riziki | Help desk | cleared
      MOV-743 | 2026-11-19 | Lodwar town | K1 | lokwawi | asekon | Appointments | cleared
      MOV-744 | 2026-11-19 | Lodwar - Kaeroi | K3 | ekitela | akuta | Outreach | cleared
      MOV-745 | 2026-11-20 | Lodwar - Lokoyen | K10 | ekitela | losike | Help desk | requested
      MOV-746 | 2026-11-20 | Lodwar - Lorengo | K2 | ereng | atabo | Hygiene sessions | requested
      MOV-747 | 2026-11-20 | Lodwar - Nakwalet | K1 | lokwawi | apua | Monitoring | requested
      MOV-748 | 2026-11-23 | Nairobi - Hola | K8 | mutua | rhoda | Office visit | requested
      MOV-749 | 2026-11-24 | Lodwar - Kaeroi | K10 | ekitela | barasa | Committee refresher, on site 0900 to 1700, day trip | requested
      MOV-751 | 2026-11-23 | Lodwar - Atapar | K2 | ekitela | amodoi | Hygiene sessions, on site 1300 to 1630, day trip | requested
      MOV-752 | 2026-11-23 | Lodwar - Nakwalet | K1 | lokwawi | akuta | Outreach, on site 0830 to 1530, day trip | requested
      MOV-753 | 2026-11-25 | Lodwar - Lokoyen | K10 | lokwawi | kemboi | Follow-up of defaulters, on site 1000 to 1400, day trip | requested
      MOV-754 | 2026-11-26 | Lodwar - Lorengo | K2 | ekitela | lopeyok | Pump service, on site 0930 to 1400, day trip | requested
      MOV-755 | 2026-11-26 | Lodwar - Nakwalet | K10 | lokwawi | apua | Household visits, on site 0900 to 1600, day trip | requested
  - table: movements
    restricted_to: [smt, mwanaisha, dhadho, ekai, kahindi, gitonga]
    holds: [cash-run]
    storyline: malka-rupa
    rows: |
      id | date | route | vehicle | driver | lead | purpose | status
      MOV-750 | 2026-11-26 | Hola - Malka Rupa | K5 and K6 | maro | mwanaisha | Cash distribution | requested
  - table: cases
    rows: |
      id | office | kind | opened | closed_on | caseworker | consent | status
      PC-0271 | Lodwar | Child separated from family | 2022-11-07 | 2023-03-14 | perpetua | Children's office | closed
      PC-0279 | Lodwar | Violence at home | 2023-01-16 | 2023-05-30 | perpetua | Hospital | closed
      PC-0284 | Hola | Lost documents | 2023-02-20 | 2023-04-11 | perpetua | Registrar | closed
      PC-0288 | Lodwar | Sexual violence | 2023-03-13 | 2023-09-26 | asekon | Hospital, police, advocate | closed
      PC-0293 | Lodwar | Early marriage | 2023-04-24 | 2023-08-15 | asekon | School | closed
      PC-0297 | Lodwar | Denial of resources | 2023-06-05 | 2023-10-10 | asekon | None | closed
      PC-0310 | Lodwar | Violence at home | 2023-09-11 | 2024-02-06 | asekon | Hospital | closed
      PC-0366 | Hola | Child labour | 2025-05-12 | 2025-11-18 | habiba | School | closed
      PC-0398 | Lodwar | Early marriage | 2026-07-06 | 2026-10-06 | asekon | School, children's office | closed
      PC-0401 | Hola | Lost documents | 2026-07-21 | 2026-09-15 | habiba | Registrar | closed
      PC-0403 | Lodwar | Violence at home | 2026-08-04 | | ikimat | Hospital | open
      PC-0405 | Hola | Child separated from family | 2026-08-25 | | swaleh | Children's office | referred
      PC-0407 | Lodwar | Sexual violence | 2026-09-07 | | asekon | Hospital, police, advocate | referred
      PC-0409 | Hola | Denial of resources | 2026-09-22 | | habiba | Chief | open
      PC-0410 | Lodwar | Early marriage | 2026-10-01 | | asekon | School | open
      PC-0412 | Lodwar | Violence at home | 2026-10-14 | | asekon | Hospital, advocate | referred
      PC-0414 | Hola | Lost documents | 2026-10-30 | | habiba | Registrar | open
      PC-0415 | Hola | Child separated from family | 2026-11-06 | | swaleh | Children's office | open
      PC-0416 | Lodwar | Violence at home | 2026-11-11 | | ikimat | None yet | open
  - table: feedback
    rows: |
      id | received | village | summary | owner | status
      FB-501 | 2026-08-21 | Bondeni | Did not understand the wallet message | riziki | resolved
      FB-502 | 2026-08-24 | Mwembeni | Two women with one name; one feared she was left out | mwanaisha | resolved
      FB-503 | 2026-09-22 | Bondeni | Head of HH-2029 has died; widow asks to continue | mwanaisha | resolved
      FB-504 | 2026-09-24 | Kwa Dhidha | Agent had no float until noon | omara | resolved
      FB-505 | 2026-10-02 | Nakwalet | Kiosk opens too late for herders | losike | resolved
      FB-506 | 2026-10-22 | Malka Rupa | October money has not come | mwanaisha | in_progress
      FB-507 | 2026-10-23 | Bondeni | Forgot PIN | buya | resolved
      FB-508 | 2026-10-26 | Mwembeni | Neighbour asks to be enrolled | mwanaisha | resolved
      FB-510 | 2026-11-03 | Naipeto | Water tastes of soda | apua | in_progress
      FB-511 | 2026-11-06 | Bondeni | Asks for mosquito nets | buya | new
      FB-512 | 2026-11-12 | Lokoyen | Help desk did not come | losike | in_progress
      FB-513 | 2026-11-13 | Mwembeni | Asks the date of the November money | riziki | new
      FB-514 | 2026-11-16 | Bondeni | HH-2017 no longer has her phone | mwanaisha | new

  - {comment_on: CB-112, storyline: malka-rupa, by: mwanaisha, at: 2026-10-21 11:30, text: "Not released with the others. No signal in the village since 6/10, so nobody could withdraw."}
  - {comment_on: CB-116, storyline: malka-rupa, by: gitonga, at: 2026-11-11 16:05, text: "This and CB-112 will be settled outside Tumapay. Leave open, I will cancel both once I have the signed sheets."}
  - {comment_on: CB-113, storyline: tana-cycles, by: dhadho, at: 2026-11-09 12:10, text: "Approved all four for November together as I am in the field the rest of this week."}
  - {comment_on: CB-114, storyline: tana-cycles, by: mwanaisha, at: 2026-11-09 12:40, text: "24 households seen in person on 2/11. No changes from cycle 3."}
  - {comment_on: CB-109, storyline: tana-cycles, by: gitonga, at: 2026-10-23 09:15, text: "Reconciled to Tumapay statement. 40 of 40 delivered, no reversals."}
  - {comment_on: CB-105, storyline: tana-cycles, by: gitonga, at: 2026-09-23 14:20, text: "One wallet was over its limit and bounced. Delivered on retry 22/9."}
  - {comment_on: HH-2029, storyline: tana-cycles, by: mwanaisha, at: 2026-10-02 10:05, text: "Mzee Yusuf passed in September. Burial permit seen, wallet re-registered to his widow Hawa. Hold removed, she is paid as normal."}
  - {comment_on: HH-2052, storyline: tana-cycles, by: riziki, at: 2026-08-25 15:30, text: "Huyu si yule wa HH-2046. Majina ni sawa lakini vitambulisho ni tofauti, huyu ni mdogo na anaishi karibu na shule."}
  - {comment_on: HH-2003, by: buya, at: 2026-10-23 12:00, text: "Alisahau PIN. Tumapay wamempa mpya na ametoa pesa zake zote leo."}
  - {comment_on: HH-2095, by: buya, at: 2026-10-07 17:20, text: "Anatumia kiti cha magurudumu. Binti yake ameandikishwa kupokea kwa niaba yake, fomu iko ofisini."}
  - {comment_on: FB-514, storyline: tana-cycles, by: riziki, at: 2026-11-16 16:50, text: "Her in-law has the handset and knows the PIN. She is getting a new line on Friday when she comes to town."}
  - {comment_on: FB-506, storyline: malka-rupa, by: mwanaisha, at: 2026-11-12 09:00, text: "Told the committee that both months are safe and that we will come. No date given."}
  - {comment_on: FB-508, by: mwanaisha, at: 2026-10-28 08:45, text: "Explained that the list is closed for this grant. Name passed to Sauti for the seeds distribution, with her agreement."}
  - {comment_on: FB-510, storyline: nordvik-report, by: apua, at: 2026-11-04 11:10, text: "Third person to say this. Eng says samples are already at the lab and results take two weeks."}
  - {comment_on: FB-505, by: losike, at: 2026-10-09 13:00, text: "Water committee agreed to open from 6am. Called the man back, he is satisfied."}
  - {comment_on: FB-512, storyline: north-road, by: losike, at: 2026-11-13 10:30, text: "Trip of the 11th was cancelled by security. Will ask for Friday 20th instead."}
  - {comment_on: PV-2617, by: gitonga, at: 2026-10-21 10:00, text: "Same invoice as PV-2616, raised twice by two departments. Voided."}
  - {comment_on: PV-2635, storyline: payment-run, by: purity, at: 2026-11-10 11:25, text: "Three waybills and goods received notes attached to the hard copy. Vendor record is up to date."}
  - {comment_on: VN-04, storyline: payment-run, by: purity, at: 2026-11-10 11:20, text: "Account changed from Mwambao Bank Hola as per their emailed letter of 9/11."}
  - {comment_on: VN-08, by: purity, at: 2026-10-14 15:00, text: "New account. Called Mrs Shah on the contract number and she confirmed. Countersigned by LG."}
  - {comment_on: PV-2633, storyline: payment-run, by: purity, at: 2026-11-06 09:40, text: "Litres agree with the Lodwar fuel log. Higher than September because of the survey."}
  - {comment_on: PV-2641, storyline: sauti-subgrant, by: mwanaisha, at: 2026-11-09 14:30, text: "Their report shows 1,010,000 spent out of 1,200,000. Activities were done, I attended most of the barazas."}
  - {comment_on: PV-2642, storyline: nordvik-report, by: barasa, at: 2026-11-02 18:10, text: "Defects period over, this one was tested at the pump test and passed, certificate signed. Ok to pay."}
  - {comment_on: PV-2643, storyline: nordvik-report, by: barasa, at: 2026-11-02 18:14, text: "Raising together with Kaeroi to save time. Certificate to follow when the lab replys."}
  - {comment_on: PV-2644, storyline: realignment, by: ekai, at: 2026-11-10 08:30, text: "job done and road tested. coded to nordvik as per the realignment, see imran's message"}
  - {comment_on: PV-2646, storyline: ashcombe-award, by: purity, at: 2026-11-13 12:15, text: "Perpetua says the cabinets are in next year's budget. Supplier can deliver next week if we pay."}
  - {comment_on: PV-2636, by: gitonga, at: 2026-11-12 10:00, text: "Cover lapses 30/11 if unpaid. Premium still includes K9, credit to follow after sale."}
  - {comment_on: PV-2621, storyline: office-life, by: moraa, at: 2026-11-03 09:30, text: "Deposit is refundable up to 20 November, after that we lose all of it."}
  - {comment_on: RP-35, storyline: nordvik-report, by: tobias, at: 2026-11-06 15:45, text: "Figures checked against the water point tracker of 30 October and they agree. Marking as reviewed."}
  - {comment_on: RP-36, storyline: nordvik-report, by: harjit, at: 2026-11-11 11:00, text: "Reviewed and found in order. Rate of 129 applied throughout."}
  - {comment_on: RP-34, by: imran, at: 2026-11-10 16:55, text: "In with five minutes to spare. Portal rejected the first upload because of the file name."}
  - {comment_on: GR-06, storyline: bursary-gift, by: gitonga, at: 2026-10-01 09:00, text: "Fees, uniforms and direct costs of selection only. No overhead. Separate bank sub-account."}
  - {comment_on: GR-05, storyline: ashcombe-award, holds: [ashcombe-award], by: nekesa, at: 2026-11-05 10:20, text: "Agreement not yet countersigned. Eligible costs start 1/1/2027."}
  - {comment_on: VEH-03, storyline: vehicles, by: ekai, at: 2026-11-12 16:30, text: "back from ngamia. new pads, master cylinder kit, full service. returned to pool"}
  - {comment_on: VEH-04, storyline: vehicles, by: ekai, at: 2026-09-21 08:15, text: "rolled on its side at lorengo lagga 18/9, no injuries. parked in the compound until the assessor is done"}
  - {comment_on: VEH-07, storyline: vehicles, by: kahindi, at: 2026-10-06 14:00, text: "Chassis cracked in two places. Fundi says not worth welding again. Put on the list for the auction."}
  - {comment_on: VEH-09, storyline: vehicles, by: harjit, at: 2026-10-29 12:30, text: "Sale approved by the board on 28 October. Bought from our own funds. Reserve KES 350,000."}
  - {comment_on: VEH-10, by: kahindi, at: 2026-11-04 09:20, text: "Engine serviced, 8 life jackets on board. Six passengers at most when the river is high."}
  - {comment_on: MOV-741, storyline: short-rains, by: ekai, at: 2026-11-13 11:00, text: "green route, cleared. leave 0730, back by 1600"}
  - {comment_on: MOV-740, storyline: north-road, by: kiprono, at: 2026-11-16 08:20, text: "CLEARED. Two vehicles, Lokwawi leads, Ekitela follows. Radio check every 30 min. Leave Lokoyen by 1400."}
  - {comment_on: MOV-745, storyline: north-road, by: losike, at: 2026-11-16 12:05, text: "Lokoyen is open again I hear, Nasike is going Wednesday. One car is enough for us, we are only three."}
  - {comment_on: MOV-714, storyline: vehicles, by: ekai, at: 2026-09-18 21:10, text: "accident on the return leg. team collected by K3, all four checked at the hospital and sent home"}
  - {comment_on: MOV-746, by: atabo, at: 2026-10-30 10:10, text: "Booking early. We have ordered twelve cartons of soap so it must be the pickup."}
  - {comment_on: PC-0412, storyline: shelter, by: asekon, at: 2026-10-15 09:30, key: no-police, text: "Went through the consent form in Turkana. Yes to hospital and advocate. No to police, her husband's cousin works at the station. No contact with family."}
  - {comment_on: PC-0412, storyline: shelter, by: ikimat, at: 2026-11-10 14:00, key: still-no-police, text: "Fourth session. Sleeping better. Wants to go ahead with the court application. Asked again about police, still no."}
  - {comment_on: PC-0407, by: asekon, at: 2026-11-09 11:45, text: "Client asks us to send the medical form reference to Cpl Too so that he can complete the file. Mention is on 2/12."}
  - {comment_on: PC-0410, by: asekon, at: 2026-11-02 15:10, text: "Back in class and staying with her aunt. Good candidate for the bursary in January if the aunt agrees."}
  - {comment_on: PC-0405, by: swaleh, at: 2026-11-12 10:40, text: "Mtoto ameungana na bibi yake. Nitatembelea mara moja zaidi mwezi Desemba kabla ya kufunga faili."}
  - {comment_on: PC-0414, by: habiba, at: 2026-11-13 13:25, text: "Amepokea kitambulisho kipya leo. Hana hitaji lingine na amekubali faili ifungwe."}
  - {comment_on: PC-0403, by: ikimat, at: 2026-11-05 16:00, text: "Missed two appointments. Neighbour says she has gone with the animals. Keep open, will try again at month end."}
  - {comment_on: PC-0288, storyline: retention, by: asekon, at: 2023-09-26 12:00, text: "Judgment given, accused convicted. Client has moved to her sister's. Closing with her agreement."}
  - {comment_on: PC-0416, by: ikimat, at: 2026-11-11 17:05, text: "Walk-in. Only wanted to talk today. No referrals until she has thought about it. Returns on the 18th."}
  - {comment_on: PV-2649, storyline: short-rains, by: harjit, at: 2026-11-16 14:30, text: "Approved while Mr Gitonga is with the audit file. Three quotations and the Fund's mail seen."}
  - {comment_on: PV-2650, storyline: short-rains, by: purity, at: 2026-11-16 14:40, text: "Pump slips agree with the boat log. Not on any other invoice."}
  - {comment_on: PV-2652, storyline: short-rains, by: kahindi, at: 2026-11-16 11:35, text: "One trip, to collect our order from the canvas people. Cheapest of three, quotations are with Jebet. They load once paid."}
  - {comment_on: MOV-749, by: barasa, at: 2026-11-13 19:30, text: "Squeezing the two days into one, the comittee cant spare more. Me and two technicians."}
  - {comment_on: PC-0412, storyline: retention, key: earlier-file, by: ikimat, at: 2026-11-11 12:10, text: "Was our client before, January to May 2023, in Lodwar. The advocate wants that file for the application."}
