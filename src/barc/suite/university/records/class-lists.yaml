canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - table: students
    rows: |
      id | student | program | year | language | status
      S2309924 | keegan | BA Psychology (minor) | 2 | English | registered
      S2156519 | dawson | BA Psychology | 2 | English | registered
      S2252516 | amelie | BSc Psychology | 2 | French | registered
      S2302644 | shay | BSc Psychology | 2 | English | registered
      S2135036 | owen-gillespie | BA Psychology (minor) | 2 | English | registered
      S2108855 | owen-gillis | BA Psychology | 2 | English | registered
      S2459083 | hana | BSc Psychology | 3 | English | registered
      S2100285 | sienna | BSc Psychology | 2 | English | registered
      S2211936 | bilal | BSc Psychology | 2 | English | registered
      S2209952 | paige | BA Psychology (minor) | 2 | English | registered
      S2127432 | abby | BA Psychology | 2 | English | registered
      S2346408 | adrien | BSc Psychology | 2 | French | registered
      S2296850 | brooke | BA Psychology | 2 | English | registered
      S2471667 | caleb | BSc Psychology | 3 | English | registered
      S2308364 | chidi | BSc Psychology | 3 | English | registered
      S2320091 | dalia | BSc Psychology | 3 | English | registered
      S2138293 | eli | BSc Psychology | 2 | English | registered
      S2396873 | fiona | BSc Psychology | 2 | English | registered
      S2430015 | gurleen | BSc Psychology | 2 | English | registered
      S2204065 | hugo | BSc Psychology | 2 | French | registered
      S2453846 | isla | BA Psychology (minor) | 3 | English | registered
      S2241440 | jae | BA Psychology | 3 | English | registered
      S2276628 | kendra | BA Psychology | 2 | English | registered
      S2145688 | liam | BA Psychology | 2 | English | registered
      S2263163 | maya | BSc Psychology | 2 | English | registered
      S2274370 | nico | BA Psychology (minor) | 2 | English | registered
      S2107942 | olivia | BA Psychology (minor) | 3 | English | registered
      S2314984 | parsa | BSc Psychology | 2 | English | registered
      S2497431 | reese | BA Psychology | 2 | English | registered
      S2161861 | sadie | BSc Psychology | 3 | English | registered
      S2170567 | tyrell | BA Psychology | 2 | English | registered
      S2229178 | vanessa | BSc Psychology | 2 | English | registered
      S2470680 | wyatt | BA Psychology | 2 | English | registered
      S2152977 | ximena | BSc Psychology | 3 | English | registered
      S2105743 | yusuf | BA Psychology (minor) | 2 | English | registered
      S2131401 | zara | BA Psychology | 2 | English | registered
      S2343762 | colby | BSc Psychology | 2 | English | registered
      S2355235 | delia | BSc Psychology | 2 | English | registered
      S2193154 | evan | BA Psychology | 2 | English | registered
      S2457605 | freya | BSc Psychology | 3 | English | registered
      S2393231 | tariq | BSc Honours Psychology | 4 | English | registered
      S2198768 | meilin | BSc Honours Psychology | 4 | English | registered
      S2334579 | jolene | BSc Honours Psychology | 4 | English | registered
      S2366792 | noemie | BSc Honours Psychology | 4 | French | registered
      S2199973 | graeme | BSc Honours Psychology | 4 | English | registered
      S2483723 | lena | BSc Honours Psychology | 4 | English | registered
      S2168664 | mathis | BSc Honours Psychology | 4 | French | registered
      S2319797 | robyn | BSc Honours Psychology | 4 | English | registered
      S2437492 | samir | BSc Honours Psychology | 4 | English | registered
      S2301196 | tamsin | BSc Honours Psychology | 4 | English | registered
      S2161083 | aiden | BSc Honours Psychology | 4 | English | registered
      S2307016 | bianca | BSc Honours Psychology | 4 | English | registered

  - table: marks
    storyline: midterm
    rows: |
      id | student | course | item | score | out_of | marker | status
      MK-501 | parsa | PSYC 2310 | Midterm 2 | 32 | 50 | thuy | entered
      MK-502 | tyrell | PSYC 2310 | Midterm 2 | 45 | 50 | kofi | entered
      MK-503 | shay | PSYC 2310 | Midterm 2 | 27 | 50 | birdie | entered
      MK-504 | gurleen | PSYC 2310 | Midterm 2 | 46 | 50 | thuy | entered
      MK-505 | bilal | PSYC 2310 | Midterm 2 | 38 | 50 | kofi | entered
      MK-506 | vanessa | PSYC 2310 | Midterm 2 | 42 | 50 | birdie | entered
      MK-507 | abby | PSYC 2310 | Midterm 2 | 26 | 50 | thuy | entered
      MK-508 | yusuf | PSYC 2310 | Midterm 2 | 42 | 50 | kofi | entered
      MK-509 | isla | PSYC 2310 | Midterm 2 | 23 | 50 | birdie | entered
      MK-510 | wyatt | PSYC 2310 | Midterm 2 | 24 | 50 | thuy | entered
      MK-511 | chidi | PSYC 2310 | Midterm 2 | 37 | 50 | kofi | entered
      MK-512 | fiona | PSYC 2310 | Midterm 2 | 35 | 50 | birdie | entered
      MK-513 | owen-gillespie | PSYC 2310 | Midterm 2 | 33 | 50 | thuy | entered
      MK-514 | owen-gillis | PSYC 2310 | Midterm 2 |  | 50 | kofi | absent
      MK-515 | freya | PSYC 2310 | Midterm 2 | 31 | 50 | birdie | entered
      MK-516 | liam | PSYC 2310 | Midterm 2 | 25 | 50 | thuy | entered
      MK-517 | olivia | PSYC 2310 | Midterm 2 | 22 | 50 | kofi | entered
      MK-518 | adrien | PSYC 2310 | Midterm 2 | 43 | 50 | birdie | entered
      MK-519 | sadie | PSYC 2310 | Midterm 2 | 42 | 50 | thuy | entered
      MK-520 | keegan | PSYC 2310 | Midterm 2 | 26 | 50 | kofi | entered
      MK-521 | sienna | PSYC 2310 | Midterm 2 | 37 | 50 | birdie | entered
      MK-522 | jae | PSYC 2310 | Midterm 2 | 26 | 50 | thuy | entered
      MK-523 | dalia | PSYC 2310 | Midterm 2 | 45 | 50 | kofi | entered
      MK-524 | brooke | PSYC 2310 | Midterm 2 | 33 | 50 | birdie | entered
      MK-525 | hugo | PSYC 2310 | Midterm 2 | 32 | 50 | thuy | entered
      MK-526 | maya | PSYC 2310 | Midterm 2 | 28 | 50 | kofi | entered
      MK-527 | dawson | PSYC 2310 | Midterm 2 | 45 | 50 | birdie | entered
      MK-528 | delia | PSYC 2310 | Midterm 2 | 26 | 50 | thuy | entered
      MK-529 | zara | PSYC 2310 | Midterm 2 | 36 | 50 | kofi | entered
      MK-530 | colby | PSYC 2310 | Midterm 2 | 41 | 50 | birdie | entered
      MK-531 | amelie | PSYC 2310 | Midterm 2 |  | 50 | thuy | absent
      MK-532 | ximena | PSYC 2310 | Midterm 2 | 35 | 50 | kofi | entered
      MK-533 | eli | PSYC 2310 | Midterm 2 | 45 | 50 | birdie | entered
      MK-534 | nico | PSYC 2310 | Midterm 2 | 25 | 50 | thuy | entered
      MK-535 | kendra | PSYC 2310 | Midterm 2 | 45 | 50 | kofi | entered
      MK-536 | hana | PSYC 2310 | Midterm 2 |  | 50 | birdie | absent
      MK-537 | evan | PSYC 2310 | Midterm 2 | 45 | 50 | thuy | entered
      MK-538 | reese | PSYC 2310 | Midterm 2 | 46 | 50 | kofi | entered
      MK-539 | paige | PSYC 2310 | Midterm 2 | 26 | 50 | birdie | entered
      MK-540 | caleb | PSYC 2310 | Midterm 2 | 34 | 50 | thuy | entered

  - file: PSYC 2310/Marks/Midterm 2 marks.xlsx
    by: thuy
    at: 2026-03-18 16:10
    storyline: midterm
    holds: [class-marks]
    sheets:
      - name: Summary
        rows: |
          Measure | Value
          Wrote | 37
          Absent | 3
          Mean out of 50 | 33.8
          Highest | 45
          Lowest | 22
      - name: Marks
        rows: |
          Number | Student | Version | Score
          S2314984 | Parsa Amini | A | 32
          S2170567 | Tyrell Beals | B | 43
          S2302644 | Shay Benoit | A | 27
          S2430015 | Gurleen Brar | B | 44
          S2211936 | Bilal Chaudhry | A | 38
          S2229178 | Vanessa Couto | B | 40
          S2127432 | Abby Crowder | A | 26
          S2105743 | Yusuf Demir | B | 40
          S2453846 | Isla Drummond | A | 23
          S2470680 | Wyatt Engel | B | 22
          S2308364 | Chidi Eze | A | 37
          S2396873 | Fiona Gallant | B | 33
          S2135036 | Owen Gillespie | B | 31
          S2108855 | Owen Gillis |  | absent
          S2457605 | Freya Halvorsen | A | 31
          S2145688 | Liam Hennessey | B | 23
          S2107942 | Olivia Kuzyk | A | 22
          S2346408 | Adrien Lacasse | B | 41
          S2161861 | Sadie Lowther | A | 42
          S2309924 | Keegan Lyle | B | 24
          S2100285 | Sienna Marchetti | A | 37
          S2241440 | Jae Moon | B | 24
          S2320091 | Dalia Nassar | A | 45
          S2296850 | Brooke Nesbitt | B | 31
          S2204065 | Hugo Pelchat | A | 32
          S2263163 | Maya Persaud | B | 26
          S2156519 | Dawson Pike | A | 45
          S2355235 | Delia Popescu | B | 24
          S2131401 | Zara Qureshi | A | 36
          S2343762 | Colby Rideout | B | 39
          S2252516 | Amélie Rochon |  | absent
          S2152977 | Ximena Rojas | B | 33
          S2138293 | Eli Rosenthal | A | 45
          S2274370 | Nico Santangelo | B | 23
          S2276628 | Kendra Sault | A | 45
          S2459083 | Hana Svoboda |  | absent
          S2193154 | Evan Szeto | A | 45
          S2497431 | Reese Thibault | B | 44
          S2209952 | Paige Vanstone | A | 26
          S2471667 | Caleb Wiebe | B | 32

  - file: PSYC 2310/Marks/Midterm 2 marks rescored.xlsx
    by: thuy
    at: 2026-03-20 14:30
    storyline: midterm
    holds: [class-marks]
    sheets:
      - name: Summary
        rows: |
          Measure | Value
          Wrote | 37
          Absent | 3
          Mean out of 50 | 34.8
          Highest | 46
          Lowest | 22
      - name: Marks
        rows: |
          Number | Student | Version | Score
          S2314984 | Parsa Amini | A | 32
          S2170567 | Tyrell Beals | B | 45
          S2302644 | Shay Benoit | A | 27
          S2430015 | Gurleen Brar | B | 46
          S2211936 | Bilal Chaudhry | A | 38
          S2229178 | Vanessa Couto | B | 42
          S2127432 | Abby Crowder | A | 26
          S2105743 | Yusuf Demir | B | 42
          S2453846 | Isla Drummond | A | 23
          S2470680 | Wyatt Engel | B | 24
          S2308364 | Chidi Eze | A | 37
          S2396873 | Fiona Gallant | B | 35
          S2135036 | Owen Gillespie | B | 33
          S2108855 | Owen Gillis |  | absent
          S2457605 | Freya Halvorsen | A | 31
          S2145688 | Liam Hennessey | B | 25
          S2107942 | Olivia Kuzyk | A | 22
          S2346408 | Adrien Lacasse | B | 43
          S2161861 | Sadie Lowther | A | 42
          S2309924 | Keegan Lyle | B | 26
          S2100285 | Sienna Marchetti | A | 37
          S2241440 | Jae Moon | B | 26
          S2320091 | Dalia Nassar | A | 45
          S2296850 | Brooke Nesbitt | B | 33
          S2204065 | Hugo Pelchat | A | 32
          S2263163 | Maya Persaud | B | 28
          S2156519 | Dawson Pike | A | 45
          S2355235 | Delia Popescu | B | 26
          S2131401 | Zara Qureshi | A | 36
          S2343762 | Colby Rideout | B | 41
          S2252516 | Amélie Rochon |  | absent
          S2152977 | Ximena Rojas | B | 35
          S2138293 | Eli Rosenthal | A | 45
          S2274370 | Nico Santangelo | B | 25
          S2276628 | Kendra Sault | A | 45
          S2459083 | Hana Svoboda |  | absent
          S2193154 | Evan Szeto | A | 45
          S2497431 | Reese Thibault | B | 46
          S2209952 | Paige Vanstone | A | 26
          S2471667 | Caleb Wiebe | B | 34

  - file: PSYC 2310/Lab groups W26.xlsx
    by: thuy
    at: 2026-03-09 11:20
    storyline: accommodations
    holds: [accommodated-students]
    sheets:
      - name: Groups
        rows: |
          Student | Lab | Project group
          Parsa Amini | Tuesday | 1
          Tyrell Beals | Tuesday | 1
          Shay Benoit | Tuesday | 1
          Gurleen Brar | Tuesday | 1
          Bilal Chaudhry | Tuesday | 2
          Vanessa Couto | Tuesday | 2
          Abby Crowder | Tuesday | 2
          Yusuf Demir | Tuesday | 2
          Isla Drummond | Tuesday | 3
          Wyatt Engel | Tuesday | 3
          Chidi Eze | Tuesday | 3
          Fiona Gallant | Tuesday | 3
          Owen Gillespie | Tuesday | 4
          Owen Gillis | Tuesday | 4
          Freya Halvorsen | Tuesday | 4
          Liam Hennessey | Tuesday | 4
          Olivia Kuzyk | Tuesday | 5
          Adrien Lacasse | Tuesday | 5
          Sadie Lowther | Tuesday | 5
          Keegan Lyle | Tuesday | 5
          Sienna Marchetti | Wednesday | 6
          Jae Moon | Wednesday | 6
          Dalia Nassar | Wednesday | 6
          Brooke Nesbitt | Wednesday | 6
          Hugo Pelchat | Wednesday | 7
          Maya Persaud | Wednesday | 7
          Dawson Pike | Wednesday | 7
          Delia Popescu | Wednesday | 7
          Zara Qureshi | Wednesday | 8
          Colby Rideout | Wednesday | 8
          Amélie Rochon | Wednesday | 8
          Ximena Rojas | Wednesday | 8
          Eli Rosenthal | Wednesday | 9
          Nico Santangelo | Wednesday | 9
          Kendra Sault | Wednesday | 9
          Hana Svoboda | Wednesday | 9
          Evan Szeto | Wednesday | 10
          Reese Thibault | Wednesday | 10
          Paige Vanstone | Wednesday | 10
          Caleb Wiebe | Wednesday | 10
      - name: Seating
        hidden: true
        rows: |
          Student | Arrangement
          Keegan Lyle | time and a half, separate room
          Sienna Marchetti | time and a half
          Bilal Chaudhry | screen reader, separate room
          Paige Vanstone | rest breaks, seat by the door

  - table: grades
    storyline: leave
    rows: |
      id | student | course | percent | letter | instructor | status
      GR-801 | tariq | PSYC 3420 | 77 | B+ | wendell | approved
      GR-802 | meilin | PSYC 3420 | 68 | C+ | wendell | approved
      GR-803 | jolene | PSYC 3420 | 88 | A | wendell | approved
      GR-804 | noemie | PSYC 3420 | 48 | F | wendell | approved
      GR-805 | graeme | PSYC 3420 | 68 | C+ | wendell | approved
      GR-806 | lena | PSYC 3420 | 79 | B+ | wendell | approved
      GR-807 | mathis | PSYC 3420 | 91 | A+ | wendell | approved
      GR-808 | robyn | PSYC 3420 | 66 | C | wendell | approved
      GR-809 | samir | PSYC 3420 | 81 | A- | wendell | approved
      GR-810 | tamsin | PSYC 3420 | 84 | A- | wendell | approved
      GR-811 | aiden | PSYC 3420 | 54 | D | wendell | approved
      GR-812 | bianca | PSYC 3420 | 85 | A | wendell | approved
      GR-640 | meilin | PSYC 3110 (Fall 2024) | 68 | C+ | stavros | submitted

  - table: participants
    storyline: nap2-data
    rows: |
      id | first_session | condition | sessions | open_data | status
      N2-101 | 2026-01-13 | nap | 2 | agreed | complete
      N2-102 | 2026-01-14 | wake | 2 | agreed | complete
      N2-103 | 2026-01-15 | nap | 2 | agreed | complete
      N2-104 | 2026-01-20 | wake | 1 | agreed | withdrawn
      N2-105 | 2026-01-21 | nap | 2 | agreed | complete
      N2-106 | 2026-01-22 | wake | 2 | declined | complete
      N2-107 | 2026-01-27 | nap | 2 | agreed | complete
      N2-108 | 2026-01-28 | wake | 2 | agreed | complete
      N2-109 | 2026-01-29 | nap | 2 | agreed | complete
      N2-110 | 2026-02-03 | wake | 2 | agreed | complete
      N2-111 | 2026-02-04 | nap | 2 | agreed | complete
      N2-112 | 2026-02-05 | wake | 2 | agreed | complete
      N2-113 | 2026-02-10 | nap | 2 | agreed | complete
      N2-114 | 2026-02-11 | wake | 2 | agreed | complete
      N2-115 | 2026-02-12 | nap | 2 | agreed | complete
      N2-116 | 2026-02-17 | wake | 2 | agreed | complete
      N2-117 | 2026-02-18 | nap | 2 | agreed | complete
      N2-118 | 2026-02-19 | wake | 2 | agreed | complete
      N2-119 | 2026-02-24 | nap | 2 | agreed | complete
      N2-120 | 2026-02-25 | wake | 2 | agreed | complete
      N2-121 | 2026-02-26 | nap | 2 | declined | complete
      N2-122 | 2026-03-03 | wake | 2 | agreed | complete
      N2-123 | 2026-03-04 | nap | 2 | agreed | complete
      N2-124 | 2026-03-05 | wake | 2 | agreed | complete
      N2-125 | 2026-03-10 | nap | 2 | agreed | complete
      N2-126 | 2026-03-11 | wake | 2 | agreed | complete
      N2-127 | 2026-03-12 | nap | 1 | agreed | enrolled
      N2-128 | 2026-03-17 | wake | 1 | agreed | enrolled
      N2-129 | 2026-03-18 | nap | 1 | agreed | enrolled
      N2-130 | 2026-03-19 | wake | 1 | agreed | enrolled

  - file: Sleep Lab/NAP2/Recall scores.xlsx
    by: thuy
    at: 2026-03-19 17:05
    storyline: nap2-data
    sheets:
      - name: Scores
        rows: |
          Code | Condition | Pairs before | Pairs after | Minutes asleep
          N2-101 | nap | 34 | 31 | 65
          N2-102 | wake | 33 | 31 | 0
          N2-103 | nap | 33 | 33 | 46
          N2-105 | nap | 25 | 25 | 57
          N2-106 | wake | 38 | 33 | 0
          N2-107 | nap | 35 | 33 | 65
          N2-108 | wake | 38 | 32 | 0
          N2-109 | nap | 31 | 28 | 70
          N2-110 | wake | 37 | 31 | 0
          N2-111 | nap | 25 | 21 | 73
          N2-112 | wake | 24 | 20 | 0
          N2-113 | nap | 33 | 33 | 71
          N2-114 | wake | 24 | 21 | 0
          N2-115 | nap | 35 | 35 | 72
          N2-116 | wake | 36 | 30 | 0
          N2-117 | nap | 34 | 31 | 57
          N2-118 | wake | 38 | 36 | 0
          N2-119 | nap | 29 | 27 | 50
          N2-120 | wake | 34 | 28 | 0
          N2-121 | nap | 27 | 23 | 51
          N2-122 | wake | 36 | 32 | 0
          N2-123 | nap | 34 | 31 | 72
          N2-124 | wake | 38 | 35 | 0
          N2-125 | nap | 29 | 26 | 83
          N2-126 | wake | 28 | 25 | 0

  - file: Department/TA assignments W26.xlsx
    by: marnie
    at: 2026-01-06 10:00
    storyline: ta-hours
    sheets:
      - name: Winter
        rows: |
          TA | Course | Hours
          Thuy Luong | PSYC 2310 | 140
          Kofi Darkwa | PSYC 2310 | 120
          Bridget Cormack | PSYC 2310 | 120
          Anders Myhre | PSYC 3110 | 120
          Maude Séguin | PSYC 2710 | 120
          Alanna Petrie | PSYC 3200 | 60
          Bashir Warsame | PSYC 2100 | 120
          Carys Bowen | PSYC 2100 | 120
          Devraj Gill | PSYC 2600 | 60
          Eun-ji Pak | PSYC 1000 | 60
          Félix Tanguay | PSYC 3550 | 120
          Greta Lindahl | PSYC 3550 | 120
          Hussein Jaber | PSYC 3550 | 120
          Iona MacIsaac | PSYC 1000 | 60
          Jasper Toews | PSYC 1000 | 120
          Kateri Montour | PSYC 2400 | 60
          Lorenzo Fusco | PSYC 3200 | 120
          Mahsa Rostami | PSYC 3550 | 120
          Nolan Friesen | PSYC 2600 | 120
          Oksana Melnyk | PSYC 1000 | 120
          Prakash Iyer | PSYC 1000 | 60
          Quinn Delorme | PSYC 2400 | 120
          Rosalie Paquin | PSYC 1000 | 120
          Simran Dhaliwal | PSYC 2400 | 120
          Tomasz Wilk | PSYC 2600 | 120
          Uma Sritharan | PSYC 1000 | 120
          Vince Carreiro | PSYC 1000 | 120
          Willa Redekop | PSYC 3550 | 60
          Xavier Boisvert | PSYC 1000 | 120
          Yasmin Farah | PSYC 2100 | 60
          Zeke Hiebert | PSYC 1000 | 120
          Ailsa Doucet | PSYC 1000 | 120
          Benoît Larocque | PSYC 1000 | 120
          Chiara Bellomo | PSYC 2600 | 60
          Dmitri Volkonsky | PSYC 2100 | 60
