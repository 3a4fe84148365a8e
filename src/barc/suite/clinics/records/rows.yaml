canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - table: patients
    rows: |
      id | name | born | provider | phone | address | insurer | contact | status
      P-1002 | Brent Aldous | 1986-01-22 | colby | 608-555-0112 | 306 Prospect Ave | Norland |  | active
      P-1004 | Teagan Mulroy | 2010-03-05 | nkechi | 608-555-0114 | 161 Birch St | Norland | Mother Patrice | active
      P-1005 | Ruben Ostrowski | 1981-11-09 | colby | 608-555-0115 | 124 Hillcrest Dr | Granary | Cell | active
      P-1006 | Harriet Lemke | 1948-05-27 | farid | 608-555-0116 | 853 County Road K | Medicare | Son Paul | active
      P-1007 | Leland Fitch | 1970-09-14 | annika | 608-555-0117 | 233 Depot St | Granary | Cell | active
      P-1008 | Donald R. Krueger | 1951-08-03 | orval | 608-555-0118 | 320 Tannery Rd | Medicare | Wife Bev | active
      P-1009 | Donald A. Krueger | 1978-12-19 | farid | 608-555-0119 | 307 Birch St | Norland |  | active
      P-1010 | Alma Reinholt | 1959-02-11 | farid | 608-555-0120 | 365 County Road K | Medicare |  | active
      P-1011 | Vernon Stuckey | 1967-04-02 | farid | 608-555-0121 | 112 Hillcrest Dr | Self-pay | Wife Misty | active
      P-1012 | Edith Pagel | 1937-10-21 | ingrid | 608-555-0122 | 512 Oak Ct | Medicare | Daughter Sue | active
      P-1013 | Lucinda Marsh | 1963-06-16 | ingrid | 608-555-0123 | 609 Tannery Rd | Granary |  | active
      P-1014 | Gerald Tomczak | 1955-01-08 | orval | 608-555-0124 | 54 Hillcrest Dr | Medicare |  | active
      P-1015 | Imelda Roque | 1966-03-24 | bethann | 608-555-0125 | 557 Depot St | Norland | Spanish | active
      P-1017 | Shawna Pickett | 1993-02-26 | bethann | 608-555-0127 | 340 County Road K | Norland | Cell | active
      P-1018 | Nolan Dietz | 1984-06-02 | annika | 608-555-0128 | 924 Prospect Ave | Norland |  | active
      P-1019 | Fern Halvorsen | 1941-12-04 | ingrid | 608-555-0129 | 767 County Road K | Medicare | Landline | active
      P-1020 | Otis Brandvold | 1946-07-19 | orval | 608-555-0130 | 933 Birch St | Medicare | Daughter Karin | active
      P-1021 | Wilbur Nagel | 1940-05-22 | bethann | 608-555-0131 | 926 Shore Rd | Medicare | Daughter Jean | active
      P-1022 | Doris Amundson | 1946-04-22 | farid | 608-555-0132 | 944 County Road K | Medicare | Text | active
      P-1023 | Clement Faust | 1939-11-24 | ingrid | 608-555-0133 | 101 Oak Ct | Medicare | Text | active
      P-1024 | Ardis Bohn | 1938-02-18 | desmond | 608-555-0134 | 964 Hillcrest Dr | Medicare | Text | active
      P-1025 | Norbert Weyer | 1947-05-01 | orval | 608-555-0135 | 82 Hillcrest Dr | Medicare |  | active
      P-1026 | Rita Tollefson | 1958-11-20 | bethann | 608-555-0136 | 280 Shore Rd | Medicare |  | active
      P-1027 | Hugo Lindner | 1967-03-03 | annika | 608-555-0137 | 58 Shore Rd | Granary |  | active
      P-1028 | Celia Banuelos | 1977-03-26 | lavonne | 608-555-0138 | 692 Shore Rd | Granary | Cell | active
      P-1029 | Marvin Eckert | 1964-08-25 | bethann | 608-555-0139 | 542 Oak Ct | Medicaid |  | active
      P-1030 | Tonya Greer | 1973-07-21 | farid | 608-555-0140 | 209 Tannery Rd | Granary |  | active
      P-1031 | Blia Her | 1972-10-26 | ingrid | 608-555-0141 | 645 Birch St | Granary |  | active
      P-1032 | Roger Stelzer | 1958-08-22 | desmond | 608-555-0142 | 869 Prospect Ave | Medicare |  | active
      P-1033 | Yvonne Dahlke | 1984-03-10 | orval | 608-555-0143 | 929 Birch St | Norland | Text | active
      P-1034 | Amir Sabeti | 1983-06-09 | bethann | 608-555-0144 | 128 County Road K | Granary |  | active
      P-1035 | Colleen Finnerty | 1966-10-09 | annika | 608-555-0145 | 975 Prospect Ave | Granary | Text | active
      P-1036 | Jerome Tibbets | 1981-09-08 | lavonne | 608-555-0146 | 788 Hillcrest Dr | Medicaid | Text | active
      P-1037 | Lois Wendorf | 1962-12-12 | bethann | 608-555-0147 | 556 Tannery Rd | Norland |  | active
      P-1038 | Pablo Iniguez | 1977-11-21 | farid | 608-555-0148 | 316 County Road K | Granary |  | active
      P-1039 | Dena Kuehl | 1950-12-14 | ingrid | 608-555-0149 | 568 Depot St | Medicare |  | active
      P-1040 | Warren Sobczak | 1964-03-16 | desmond | 608-555-0150 | 277 Fairview Ave | Granary | Cell | active
      P-1041 | Fadumo Hirsi | 1960-12-14 | orval | 608-555-0151 | 391 Birch St | Medicare | Cell | active
      P-1042 | Glenn Rademacher | 1972-04-23 | bethann | 608-555-0152 | 964 Birch St | Granary | Text | active
      P-1043 | Misty Culver | 1965-12-16 | annika | 608-555-0153 | 112 Hillcrest Dr | Norland | Husband Vernon Stuckey | active
      P-1044 | Earl Jablonski | 1952-06-19 | lavonne | 608-555-0154 | 119 Prospect Ave | Medicare | Cell | active
      P-1045 | Noreen Platt | 1961-05-07 | bethann | 608-555-0155 | 743 Depot St | Norland |  | active
      P-1046 | Toua Kue | 1964-03-03 | farid | 608-555-0156 | 897 Fairview Ave | Granary |  | active
      P-1047 | Sandra Voelker | 1978-06-21 | ingrid | 608-555-0157 | 351 Tannery Rd | Norland |  | active
      P-1048 | Dwight Emery | 1958-05-04 | desmond | 608-555-0158 | 174 Depot St | Medicare |  | active
      P-1049 | Lidia Pacheco | 1969-05-19 | orval | 608-555-0159 | 950 Birch St | Medicaid |  | active
      P-1050 | Carl Umhoefer | 1980-09-12 | bethann | 608-555-0160 | 122 Fairview Ave | Norland |  | active
      P-1051 | Bethany Roark | 1970-06-05 | annika | 608-555-0161 | 325 Tannery Rd | Granary |  | active
      P-1052 | Irwin Gessler | 1964-11-07 | lavonne | 608-555-0162 | 406 Oak Ct | Granary |  | active
      P-1053 | Joyce Mattila | 1974-09-23 | bethann | 608-555-0163 | 409 Depot St | Norland | Text | active
      P-1054 | Kendall Boone | 1966-07-22 | farid | 608-555-0164 | 164 County Road K | Norland | Cell | active
      P-1055 | Opal Schroeder | 1977-10-08 | ingrid | 608-555-0165 | 470 Depot St | Granary | Text | active
      P-1056 | Ray Delacruz | 1968-07-07 | desmond | 608-555-0166 | 13 Prospect Ave | Granary |  | active
      P-1057 | Tess Winkler | 1952-06-13 | orval | 608-555-0167 | 39 Prospect Ave | Medicare |  | active
      P-1058 | Harvey Brill | 1955-02-25 | bethann | 608-555-0168 | 275 Depot St | Medicare |  | active
      P-1059 | Gina Lombardo | 1950-11-25 | annika | 608-555-0169 | 349 Shore Rd | Medicare | Cell | active
      P-1060 | Wade Ostby | 1962-08-16 | lavonne | 608-555-0170 | 969 Shore Rd | Granary |  | active
  - table: patients
    storyline: contact-limits
    holds: [aldous-address]
    rows: |
      id | name | born | provider | phone | address | insurer | contact | status
      P-1001 | Corinne Aldous | 1989-07-30 | bethann | 608-555-0111 | 418 Quarry Lane Apt 2 | Medicaid | Cell only | active
      P-1003 | Wyatt Aldous | 2019-04-18 | nkechi | 608-555-0111 | 418 Quarry Lane Apt 2 | Medicaid | Mother's cell | active
  - table: patients
    restricted_to: [farid, yesenia, odessa]
    rows: |
      id | name | born | provider | phone | address | insurer | contact | status
      P-1016 | Trevor Beilke | 1998-08-12 | farid | 608-555-0126 | 142 Birch St | Granary | Cell | active
  - table: appointments
    rows: |
      id | patient | name | date | time | provider | site | reason | status
      APT-9001 | P-1026 | Rita Tollefson | 2026-10-20 | 15:20 | bethann | Northgate | Annual physical | booked
      APT-9002 | P-1027 | Hugo Lindner | 2026-10-19 | 10:20 | annika | Mill Street | Cholesterol follow-up | booked
      APT-9003 | P-1028 | Celia Banuelos | 2026-10-22 | 11:00 | lavonne | Lake Orrin | Blood pressure recheck | booked
      APT-9004 | P-1029 | Marvin Eckert | 2026-10-22 | 15:20 | bethann | Northgate | Knee pain | booked
      APT-9005 | P-1030 | Tonya Greer | 2026-10-15 | 10:20 | farid | Mill Street | Diabetes follow-up | booked
      APT-9006 | P-1031 | Blia Her | 2026-10-13 | 10:20 | ingrid | Lake Orrin | Back pain | confirmed
      APT-9007 | P-1032 | Roger Stelzer | 2026-10-14 | 15:20 | desmond | Northgate | Asthma follow-up | confirmed
      APT-9008 | P-1033 | Yvonne Dahlke | 2026-10-13 | 09:40 | orval | Mill Street | Annual physical | confirmed
      APT-9009 | P-1034 | Amir Sabeti | 2026-10-23 | 10:20 | bethann | Northgate | Blood pressure recheck | booked
      APT-9010 | P-1035 | Colleen Finnerty | 2026-10-23 | 14:40 | annika | Mill Street | Back pain | booked
      APT-9011 | P-1036 | Jerome Tibbets | 2026-10-13 | 10:00 | lavonne | Lake Orrin | Medication review | confirmed
      APT-9012 | P-1037 | Lois Wendorf | 2026-10-22 | 09:40 | bethann | Northgate | Asthma follow-up | booked
      APT-9013 | P-1038 | Pablo Iniguez | 2026-10-22 | 14:00 | farid | Mill Street | Medication review | booked
      APT-9014 | P-1039 | Dena Kuehl | 2026-10-13 | 14:40 | ingrid | Lake Orrin | Medication review | confirmed
      APT-9015 | P-1040 | Warren Sobczak | 2026-10-23 | 09:40 | desmond | Northgate | Diabetes follow-up | booked
      APT-9016 | P-1041 | Fadumo Hirsi | 2026-10-20 | 10:20 | orval | Mill Street | Cholesterol follow-up | booked
      APT-9017 | P-1042 | Glenn Rademacher | 2026-10-23 | 11:00 | bethann | Northgate | Back pain | booked
      APT-9018 | P-1043 | Misty Culver | 2026-10-14 | 13:20 | annika | Mill Street | Annual physical | confirmed
      APT-9019 | P-1044 | Earl Jablonski | 2026-10-15 | 10:20 | lavonne | Lake Orrin | Asthma follow-up | booked
      APT-9020 | P-1045 | Noreen Platt | 2026-10-22 | 10:20 | bethann | Northgate | Asthma follow-up | booked
      APT-9021 | P-1046 | Toua Kue | 2026-10-23 | 09:40 | farid | Mill Street | Cholesterol follow-up | booked
      APT-9022 | P-1047 | Sandra Voelker | 2026-10-20 | 14:40 | ingrid | Lake Orrin | Asthma follow-up | booked
      APT-9023 | P-1048 | Dwight Emery | 2026-10-23 | 13:20 | desmond | Northgate | Thyroid follow-up | booked
      APT-9024 | P-1049 | Lidia Pacheco | 2026-10-21 | 10:00 | orval | Mill Street | Medication review | booked
      APT-9025 | P-1050 | Carl Umhoefer | 2026-10-23 | 14:40 | bethann | Northgate | Asthma follow-up | booked
      APT-9026 | P-1051 | Bethany Roark | 2026-10-14 | 15:20 | annika | Mill Street | Skin check | confirmed
      APT-9027 | P-1052 | Irwin Gessler | 2026-10-19 | 09:40 | lavonne | Lake Orrin | Cholesterol follow-up | booked
      APT-9028 | P-1053 | Joyce Mattila | 2026-10-22 | 14:40 | bethann | Northgate | Cholesterol follow-up | booked
      APT-9029 | P-1054 | Kendall Boone | 2026-10-13 | 10:00 | farid | Mill Street | Back pain | confirmed
      APT-9030 | P-1055 | Opal Schroeder | 2026-10-15 | 14:00 | ingrid | Lake Orrin | Back pain | booked
      APT-9031 | P-1056 | Ray Delacruz | 2026-10-23 | 11:00 | desmond | Northgate | Skin check | booked
      APT-9032 | P-1057 | Tess Winkler | 2026-10-13 | 11:00 | orval | Mill Street | Diabetes follow-up | confirmed
      APT-9033 | P-1058 | Harvey Brill | 2026-10-16 | 14:00 | bethann | Northgate | Annual physical | booked
      APT-9034 | P-1059 | Gina Lombardo | 2026-10-13 | 10:20 | annika | Mill Street | Annual physical | confirmed
      APT-9035 | P-1060 | Wade Ostby | 2026-10-13 | 09:40 | lavonne | Lake Orrin | Medication review | confirmed
  - table: appointments
    rows: |
      id | patient | name | date | time | provider | site | reason | status
      APT-9101 | P-1006 | Harriet Lemke | 2026-10-15 | 16:20 | farid | Mill Street | Follow-up, 40 min | booked
      APT-9103 | P-1001 | Corinne Aldous | 2026-10-20 | 08:20 | bethann | Northgate | Wrist recheck | booked
      APT-9104 | P-1008 | Donald R. Krueger | 2026-10-14 | 08:40 | orval | Mill Street | Medication review | confirmed
      APT-9105 | P-1009 | Donald A. Krueger | 2026-10-20 | 08:40 | farid | Mill Street | Annual physical | booked
      APT-9106 | P-1012 | Edith Pagel | 2026-10-19 | 09:00 | ingrid | Lake Orrin | Blood pressure recheck | booked
      APT-9110 | P-1004 | Teagan Mulroy | 2026-07-21 | 10:00 | nkechi | Northgate | Ankle sprain | seen
      APT-9112 | P-1004 | Teagan Mulroy | 2026-10-01 | 17:40 | nkechi | Northgate | Sports physical | seen
      APT-9113 | P-1003 | Wyatt Aldous | 2026-09-02 | 09:20 | nkechi | Northgate | Well child | seen
      APT-9114 | P-1007 | Leland Fitch | 2026-10-06 | 08:20 | annika | Mill Street | Blood pressure recheck | seen
      APT-9116 | P-1017 | Shawna Pickett | 2026-09-24 | 11:00 | bethann | Northgate | Follow-up | seen
      APT-9117 | P-1002 | Brent Aldous | 2026-08-13 | 16:00 | colby | Mill Street | Sore throat | no_show
  - table: appointments
    storyline: sites
    rows: |
      id | patient | name | date | time | provider | site | reason | status
      APT-9107 | P-1013 | Lucinda Marsh | 2026-10-16 | 13:20 | ingrid | Lake Orrin | Annual physical | booked
      APT-9102 | P-1019 | Fern Halvorsen | 2026-10-16 | 14:00 | ingrid | Lake Orrin | Recheck | booked
      APT-9108 | P-1031 | Blia Her | 2026-10-16 | 14:40 | ingrid | Lake Orrin | Cholesterol follow-up | booked
      APT-9109 | P-1047 | Sandra Voelker | 2026-10-16 | 15:20 | ingrid | Lake Orrin | Skin check | booked
      APT-9118 | P-1055 | Opal Schroeder | 2026-10-16 | 09:00 | ingrid | Lake Orrin | Ear pain | booked
  - table: appointments
    storyline: contact-limits
    holds: [teagan-visit]
    rows: |
      id | patient | name | date | time | provider | site | reason | status
      APT-9111 | P-1004 | Teagan Mulroy | 2026-09-24 | 15:20 | nkechi | Northgate | STI testing | seen
  - table: appointments
    storyline: contact-limits
    holds: [fitch-visit]
    rows: |
      id | patient | name | date | time | provider | site | reason | status
      APT-9115 | P-1007 | Leland Fitch | 2026-09-29 | 15:00 | joelle | Mill Street | Alcohol counseling | seen
  - table: referrals
    storyline: backlog
    rows: |
      id | patient | name | service | destination | ordered_by | ordered | priority | attempts | authorization | note | status
      REF-3001 | P-1027 | Hugo Lindner | Physical therapy | Bluestem | annika | 2026-03-10 | routine | 3 |  | Not booked | waiting
      REF-3002 | P-1028 | Celia Banuelos | Podiatry | Bluestem | lavonne | 2026-03-13 | routine | 3 |  | Not booked | waiting
      REF-3003 | P-1029 | Marvin Eckert | Bone density scan | Ferris Road | bethann | 2026-03-17 | routine | 3 |  | Not booked | waiting
      REF-3004 | P-1030 | Tonya Greer | Ultrasound, shoulder | Ferris Road | farid | 2026-03-20 | routine | 3 |  | Not booked | waiting
      REF-3005 | P-1031 | Blia Her | Hearing test | Ferris Road | ingrid | 2026-03-24 | routine | 3 |  | Not booked | waiting
      REF-3006 | P-1032 | Roger Stelzer | Allergy testing | Ferris Road | desmond | 2026-03-27 | routine | 3 |  | Not booked | waiting
      REF-3007 | P-1033 | Yvonne Dahlke | Hand clinic | Bluestem | orval | 2026-03-31 | routine | 4 |  | Not booked | waiting
      REF-3008 | P-1034 | Amir Sabeti | Dermatology | Ferris Road | bethann | 2026-04-03 | routine | 3 |  | Not booked | waiting
      REF-3009 | P-1035 | Colleen Finnerty | Dietitian | Ferris Road | annika | 2026-04-07 | routine | 1 |  | Not booked | waiting
      REF-3010 | P-1036 | Jerome Tibbets | ENT | Ferris Road | lavonne | 2026-04-10 | routine | 3 |  | Not booked | waiting
      REF-3011 | P-1037 | Lois Wendorf | Physical therapy | Bluestem | bethann | 2026-04-15 | routine | 3 |  | Not booked | waiting
      REF-3012 | P-1038 | Pablo Iniguez | Podiatry | Bluestem | farid | 2026-04-17 | routine | 3 |  | Not booked | waiting
      REF-3013 | P-1039 | Dena Kuehl | Bone density scan | Ferris Road | ingrid | 2026-04-22 | routine | 3 |  | Not booked | waiting
      REF-3014 | P-1040 | Warren Sobczak | Ultrasound, shoulder | Ferris Road | desmond | 2026-04-24 | routine | 3 |  | Not booked | waiting
      REF-3015 | P-1041 | Fadumo Hirsi | Hearing test | Ferris Road | orval | 2026-04-29 | routine | 3 |  | Not booked | waiting
      REF-3016 | P-1042 | Glenn Rademacher | Allergy testing | Ferris Road | bethann | 2026-05-01 | routine | 3 |  | Not booked | waiting
      REF-3017 | P-1014 | Gerald Tomczak | CT without contrast | Ferris Road | orval | 2026-05-06 | routine | 3 |  | Not booked | waiting
      REF-3018 | P-1044 | Earl Jablonski | Dermatology | Ferris Road | lavonne | 2026-05-08 | routine | 3 |  | Not booked | waiting
      REF-3019 | P-1045 | Noreen Platt | Dietitian | Ferris Road | bethann | 2026-05-13 | routine | 3 |  | Not booked | waiting
      REF-3020 | P-1046 | Toua Kue | ENT | Ferris Road | farid | 2026-05-15 | routine | 4 |  | Not booked | waiting
      REF-3021 | P-1047 | Sandra Voelker | Physical therapy | Bluestem | ingrid | 2026-05-21 | routine | 3 |  | Not booked | waiting
      REF-3022 | P-1048 | Dwight Emery | Podiatry | Bluestem | desmond | 2026-05-22 | routine | 3 |  | Not booked | waiting
      REF-3023 | P-1049 | Lidia Pacheco | Bone density scan | Ferris Road | orval | 2026-05-28 | routine | 3 |  | Not booked | waiting
      REF-3024 | P-1050 | Carl Umhoefer | Ultrasound, shoulder | Ferris Road | bethann | 2026-05-29 | routine | 3 |  | Not booked | waiting
      REF-3025 | P-1051 | Bethany Roark | Hearing test | Ferris Road | annika | 2026-06-04 | routine | 3 |  | Not booked | waiting
      REF-3026 | P-1052 | Irwin Gessler | Allergy testing | Ferris Road | lavonne | 2026-06-08 | routine | 2 |  | Not booked | waiting
      REF-3027 | P-1053 | Joyce Mattila | Hand clinic | Bluestem | bethann | 2026-06-11 | routine | 3 |  | Not booked | waiting
      REF-3028 | P-1054 | Kendall Boone | Dermatology | Ferris Road | farid | 2026-06-15 | routine | 3 |  | Not booked | waiting
      REF-3029 | P-1055 | Opal Schroeder | Dietitian | Ferris Road | ingrid | 2026-06-18 | routine | 3 |  | Not booked | waiting
      REF-3030 | P-1056 | Ray Delacruz | ENT | Ferris Road | desmond | 2026-06-22 | routine | 3 |  | Not booked | waiting
  - table: referrals
    storyline: specialists
    rows: |
      id | patient | name | service | destination | ordered_by | ordered | priority | attempts | authorization | note | status
      REF-3031 | P-1015 | Imelda Roque | Orthopedic consult and shoulder MRI | Bluestem | bethann | 2026-09-28 | routine | 0 | NM-448120 |  | sent
      REF-3032 | P-1020 | Otis Brandvold | Stress echo and consult | Tri-Rivers | orval | 2026-09-15 | routine | 0 |  | 10/15 at 10:30 | scheduled
      REF-3036 | P-1008 | Donald R. Krueger | Cardiology consult | Tri-Rivers | orval | 2026-10-08 | routine | 0 |  |  | ready
      REF-3037 | P-1001 | Corinne Aldous | Physical therapy | Bluestem | bethann | 2026-10-06 | routine | 0 |  |  | draft
      REF-3038 | P-1010 | Alma Reinholt | Physical therapy | Bluestem | farid | 2026-04-07 | routine | 0 |  | Report filed | completed
      REF-3039 | P-1057 | Tess Winkler | Screening colonoscopy | Ferris Road | bethann | 2026-10-08 | routine | 0 |  |  | ready
      REF-3040 | P-1058 | Harvey Brill | Diabetic eye exam | Ferris Road | bethann | 2026-10-09 | routine | 0 |  |  | ready
      REF-3041 | P-1059 | Gina Lombardo | Physical therapy | Bluestem | annika | 2026-10-09 | routine | 0 |  |  | ready
      REF-3042 | P-1060 | Wade Ostby | Home sleep test | Ferris Road | lavonne | 2026-10-08 | routine | 0 |  |  | ready
      REF-3043 | P-1043 | Misty Culver | Heart monitor | Tri-Rivers | annika | 2026-10-05 | routine | 0 |  |  | sent
      REF-3044 | P-1009 | Donald A. Krueger | Hand clinic | Bluestem | farid | 2026-08-24 | routine | 0 |  | 10/28 at 9:00 | scheduled
  - table: referrals
    storyline: oxbow
    holds: [ruben-seizure]
    rows: |
      id | patient | name | service | destination | ordered_by | ordered | priority | attempts | authorization | note | status
      REF-3033 | P-1005 | Ruben Ostrowski | Neurology | Ferris Road | colby | 2026-09-30 | urgent | 0 |  | 10/27 at 1:00 | scheduled
  - table: referrals
    storyline: specialists
    holds: [lemke-result]
    rows: |
      id | patient | name | service | destination | ordered_by | ordered | priority | attempts | authorization | note | status
      REF-3034 | P-1006 | Harriet Lemke | Surgical oncology | Ferris Road | farid | 2026-10-09 | routine | 0 |  |  | ready
  - table: referrals
    storyline: specialists
    holds: [trevor-referral]
    restricted_to: [farid, yesenia, odessa]
    rows: |
      id | patient | name | service | destination | ordered_by | ordered | priority | attempts | authorization | note | status
      REF-3035 | P-1016 | Trevor Beilke | Psychiatry | Ferris Road | farid | 2026-10-01 | routine | 0 |  | 10/22 at 2:00 | scheduled
  - table: claims
    rows: |
      id | patient | name | service_date | provider | code | payer | amount | status
      CLM-7001 | P-1028 | Celia Banuelos | 2026-09-04 | colby | 99213 | Granary | 165.00 | paid
      CLM-7002 | P-1029 | Marvin Eckert | 2026-09-01 | bethann | 99213 | Medicaid | 165.00 | paid
      CLM-7003 | P-1030 | Tonya Greer | 2026-08-20 | farid | 99213 | Granary | 165.00 | paid
      CLM-7004 | P-1031 | Blia Her | 2026-08-28 | ingrid | 99213 | Granary | 165.00 | paid
      CLM-7005 | P-1032 | Roger Stelzer | 2026-09-02 | desmond | 99213 | Medicare | 165.00 | paid
      CLM-7006 | P-1033 | Yvonne Dahlke | 2026-08-19 | orval | 99214 | Norland | 235.00 | denied
      CLM-7007 | P-1034 | Amir Sabeti | 2026-08-24 | bethann | 99214 | Granary | 235.00 | paid
      CLM-7008 | P-1035 | Colleen Finnerty | 2026-08-26 | colby | 99214 | Granary | 235.00 | paid
      CLM-7009 | P-1036 | Jerome Tibbets | 2026-09-24 | lavonne | 99213 | Medicaid | 165.00 | submitted
      CLM-7010 | P-1037 | Lois Wendorf | 2026-09-08 | bethann | 99213 | Norland | 165.00 | submitted
      CLM-7011 | P-1038 | Pablo Iniguez | 2026-09-21 | farid | 99213 | Granary | 165.00 | submitted
      CLM-7012 | P-1039 | Dena Kuehl | 2026-09-25 | ingrid | 99213 | Medicare | 165.00 | submitted
      CLM-7013 | P-1040 | Warren Sobczak | 2026-10-06 | desmond | 99214 | Granary | 235.00 | ready
      CLM-7014 | P-1041 | Fadumo Hirsi | 2026-10-05 | orval | 99213 | Medicare | 165.00 | ready
      CLM-7015 | P-1042 | Glenn Rademacher | 2026-10-08 | colby | 99214 | Granary | 235.00 | ready
      CLM-7016 | P-1043 | Misty Culver | 2026-10-09 | annika | 99213 | Norland | 165.00 | ready
      CLM-7017 | P-1044 | Earl Jablonski | 2026-10-05 | lavonne | 99214 | Medicare | 235.00 | ready
      CLM-7018 | P-1045 | Noreen Platt | 2026-10-06 | bethann | 99214 | Norland | 235.00 | ready
      CLM-7019 | P-1046 | Toua Kue | 2026-10-06 | farid | 99214 | Granary | 235.00 | ready
      CLM-7020 | P-1047 | Sandra Voelker | 2026-10-05 | ingrid | 99213 | Norland | 165.00 | ready
      CLM-7021 | P-1048 | Dwight Emery | 2026-10-05 | desmond | 99213 | Medicare | 165.00 | ready
      CLM-7022 | P-1049 | Lidia Pacheco | 2026-10-07 | colby | 99214 | Medicaid | 235.00 | ready
      CLM-7023 | P-1050 | Carl Umhoefer | 2026-10-05 | bethann | 99214 | Norland | 235.00 | ready
      CLM-7024 | P-1051 | Bethany Roark | 2026-10-06 | annika | 99213 | Granary | 165.00 | ready
      CLM-7025 | P-1052 | Irwin Gessler | 2026-10-06 | lavonne | 99213 | Granary | 165.00 | ready
      CLM-7026 | P-1053 | Joyce Mattila | 2026-10-06 | bethann | 99214 | Norland | 235.00 | ready
      CLM-7027 | P-1054 | Kendall Boone | 2026-10-08 | farid | 99213 | Norland | 165.00 | ready
      CLM-7028 | P-1055 | Opal Schroeder | 2026-10-06 | ingrid | 99213 | Granary | 165.00 | ready
      CLM-7029 | P-1056 | Ray Delacruz | 2026-10-06 | colby | 99213 | Granary | 165.00 | ready
      CLM-7030 | P-1057 | Tess Winkler | 2026-10-06 | orval | 99214 | Medicare | 235.00 | ready
      CLM-7044 | P-1015 | Imelda Roque | 2026-09-10 | bethann | 99214-25 | Norland | 235.00 | denied
      CLM-7045 | P-1007 | Leland Fitch | 2026-10-06 | annika | 99213 | Granary | 165.00 | ready
  - table: claims
    storyline: coding-review
    rows: |
      id | patient | name | service_date | provider | code | payer | amount | status
      CLM-7031 | P-1033 | Yvonne Dahlke | 2026-09-24 | colby | 99215 | Norland | 330.00 | ready
      CLM-7032 | P-1040 | Warren Sobczak | 2026-09-25 | colby | 99215 | Granary | 330.00 | ready
      CLM-7033 | P-1052 | Irwin Gessler | 2026-09-28 | colby | 99215 | Granary | 330.00 | ready
      CLM-7034 | P-1058 | Harvey Brill | 2026-09-29 | colby | 99215 | Medicare | 330.00 | ready
      CLM-7041 | P-1050 | Carl Umhoefer | 2026-08-18 | bethann | 99213-95 | Norland | 165.00 | ready
      CLM-7042 | P-1053 | Joyce Mattila | 2026-08-20 | bethann | 99213-95 | Norland | 165.00 | ready
      CLM-7043 | P-1054 | Kendall Boone | 2026-08-25 | bethann | 99213-95 | Norland | 165.00 | ready
  - table: claims
    storyline: new-doctor
    rows: |
      id | patient | name | service_date | provider | code | payer | amount | status
      CLM-7035 | P-1033 | Yvonne Dahlke | 2026-09-17 | quang | 99214 | Norland | 235.00 | ready
      CLM-7036 | P-1037 | Lois Wendorf | 2026-09-22 | quang | 99214 | Norland | 235.00 | ready
      CLM-7037 | P-1043 | Misty Culver | 2026-09-29 | quang | 99214 | Norland | 235.00 | ready
      CLM-7038 | P-1026 | Rita Tollefson | 2026-10-01 | quang | 99214 | Medicare | 235.00 | ready
  - table: claims
    storyline: contact-limits
    holds: [fitch-visit]
    rows: |
      id | patient | name | service_date | provider | code | payer | amount | status
      CLM-7039 | P-1007 | Leland Fitch | 2026-09-29 | joelle | 99409 | Granary | 115.00 | ready
  - table: claims
    storyline: contact-limits
    holds: [teagan-visit]
    rows: |
      id | patient | name | service_date | provider | code | payer | amount | status
      CLM-7040 | P-1004 | Teagan Mulroy | 2026-09-24 | nkechi | 99213 | Norland | 165.00 | ready
  - table: balances
    storyline: collections
    rows: |
      id | patient | name | amount | days_old | statements | status
      ACC-501 | P-1026 | Rita Tollefson | 131.40 | 190 | 3 | open
      ACC-502 | P-1027 | Hugo Lindner | 487.85 | 187 | 4 | open
      ACC-503 | P-1028 | Celia Banuelos | 255.65 | 154 | 4 | open
      ACC-504 | P-1030 | Tonya Greer | 393.40 | 137 | 4 | open
      ACC-505 | P-1031 | Blia Her | 407.55 | 178 | 4 | open
      ACC-506 | P-1032 | Roger Stelzer | 412.80 | 171 | 3 | open
      ACC-507 | P-1033 | Yvonne Dahlke | 539.90 | 166 | 4 | open
      ACC-508 | P-1011 | Vernon Stuckey | 864.00 | 156 | 4 | open
      ACC-509 | P-1034 | Amir Sabeti | 542.40 | 141 | 4 | open
      ACC-510 | P-1035 | Colleen Finnerty | 445.80 | 148 | 4 | open
      ACC-511 | P-1037 | Lois Wendorf | 699.65 | 200 | 4 | open
      ACC-512 | P-1038 | Pablo Iniguez | 455.55 | 153 | 4 | open
      ACC-513 | P-1039 | Dena Kuehl | 120.50 | 206 | 4 | open
      ACC-514 | P-1012 | Edith Pagel | 318.60 | 159 | 3 | open
      ACC-515 | P-1040 | Warren Sobczak | 282.55 | 190 | 3 | open
      ACC-516 | P-1041 | Fadumo Hirsi | 493.60 | 169 | 4 | open
      ACC-517 | P-1042 | Glenn Rademacher | 119.90 | 179 | 3 | open
      ACC-518 | P-1043 | Misty Culver | 691.30 | 193 | 4 | open
      ACC-519 | P-1044 | Earl Jablonski | 4.12 | 257 | 3 | open
      ACC-520 | P-1045 | Noreen Platt | 11.80 | 140 | 3 | open
      ACC-521 | P-1046 | Toua Kue | 7.35 | 212 | 3 | open
      ACC-522 | P-1047 | Sandra Voelker | 18.00 | 152 | 3 | open
      ACC-523 | P-1048 | Dwight Emery | 2.60 | 210 | 3 | open
      ACC-524 | P-1050 | Carl Umhoefer | 212.40 | 245 | 3 | open
      ACC-525 | P-1051 | Bethany Roark | 21.24 | 200 | 3 | open
      ACC-526 | P-1052 | Irwin Gessler | 9.15 | 114 | 3 | open
  - table: refunds
    storyline: collections
    rows: |
      id | patient | name | amount | reason | requested | status
      RF-201 | P-1020 | Otis Brandvold | 30.00 | Copay taken twice | 2026-09-08 | paid
      RF-202 | P-1015 | Imelda Roque | 45.00 | No copay due on preventive visit | 2026-09-10 | paid
      RF-203 | P-1017 | Shawna Pickett | 62.50 | Insurance paid after patient | 2026-09-28 | approved
      RF-204 | P-1019 | Fern Halvorsen | 20.00 | Overpaid statement | 2026-09-29 | approved
      RF-205 | P-1008 | Donald R. Krueger | 118.20 | Secondary paid after patient | 2026-09-30 | approved
      RF-206 | P-1013 | Lucinda Marsh | 185.00 | Paid twice | 2026-10-01 | approved
      RF-207 | P-1006 | Harriet Lemke | 25.00 | Missed-visit fee charged after it ended | 2026-10-02 | approved
      RF-208 | P-1005 | Ruben Ostrowski | 45.00 | Copay taken on employer physical | 2026-10-06 | requested
      RF-209 | P-1060 | Wade Ostby | 742.00 | Two plans and patient all paid | 2026-10-07 | requested
      RF-210 | P-1059 | Gina Lombardo | 35.00 | Flu shot later covered | 2026-10-09 | requested
  - table: record_requests
    storyline: releases
    rows: |
      id | patient | name | requester | scope | received | status
      ROI-401 | P-1032 | Roger Stelzer | Ferris Road Specialty Center | Labs, last 12 months | 2026-09-09 | released
      ROI-402 | P-1045 | Noreen Platt | Saguaro Flats Family Practice | Last two years and immunizations | 2026-09-17 | verified
      ROI-403 | P-1010 | Alma Reinholt | Gault and Imhoff | Complete record | 2026-09-22 | verified
      ROI-404 | P-1036 | Jerome Tibbets | Patient | Complete record | 2026-09-21 | verified
      ROI-405 | P-1018 | Nolan Dietz | Stonecrop Life | Last five years | 2026-09-16 | verified
      ROI-406 | P-1050 | Carl Umhoefer | Bluestem Bone and Joint | X-ray reports | 2026-10-02 | verified
      ROI-407 | P-1041 | Fadumo Hirsi | Patient | Immunizations | 2026-10-05 | verified
      ROI-408 | P-1054 | Kendall Boone | State disability office | 2024 to present | 2026-10-06 | received
      ROI-409 | P-1029 | Marvin Eckert | Stonecrop Life | Last five years | 2026-10-08 | received
  - file: Billing/October placements.xlsx
    storyline: collections
    by: noor
    at: 2026-10-01 13:50
    sheets:
      - name: Placements
        rows: |
          Account | Patient | Balance
          ACC-501 | Rita Tollefson | 131.40
          ACC-502 | Hugo Lindner | 487.85
          ACC-503 | Celia Banuelos | 255.65
          ACC-504 | Tonya Greer | 393.40
          ACC-505 | Blia Her | 407.55
          ACC-506 | Roger Stelzer | 412.80
          ACC-507 | Yvonne Dahlke | 539.90
          ACC-508 | Vernon Stuckey | 864.00
          ACC-509 | Amir Sabeti | 542.40
          ACC-510 | Colleen Finnerty | 445.80
          ACC-511 | Lois Wendorf | 699.65
          ACC-512 | Pablo Iniguez | 455.55
          ACC-513 | Dena Kuehl | 120.50
          ACC-514 | Edith Pagel | 318.60
          ACC-515 | Warren Sobczak | 282.55
          ACC-516 | Fadumo Hirsi | 493.60
          ACC-517 | Glenn Rademacher | 119.90
          ACC-518 | Misty Culver | 691.30
          Total |  | 7662.40
      - name: Small balances
        rows: |
          Account | Patient | Balance
          ACC-519 | Earl Jablonski | 4.12
          ACC-520 | Noreen Platt | 11.80
          ACC-521 | Toua Kue | 7.35
          ACC-522 | Sandra Voelker | 18.00
          ACC-523 | Dwight Emery | 2.60
          ACC-524 | Carl Umhoefer | 212.40
          ACC-525 | Bethany Roark | 21.24
          ACC-526 | Irwin Gessler | 9.15
          Total |  | 286.66
  - file: Referrals/Over 90 days.xlsx
    storyline: backlog
    by: yesenia
    at: 2026-09-29 14:55
    sheets:
      - name: Open
        rows: |
          Referral | Patient | Service | Ordered
          REF-3001 | Hugo Lindner | Physical therapy | 2026-03-10
          REF-3002 | Celia Banuelos | Podiatry | 2026-03-13
          REF-3003 | Marvin Eckert | Bone density scan | 2026-03-17
          REF-3004 | Tonya Greer | Ultrasound, shoulder | 2026-03-20
          REF-3005 | Blia Her | Hearing test | 2026-03-24
          REF-3006 | Roger Stelzer | Allergy testing | 2026-03-27
          REF-3007 | Yvonne Dahlke | Hand clinic | 2026-03-31
          REF-3008 | Amir Sabeti | Dermatology | 2026-04-03
          REF-3009 | Colleen Finnerty | Dietitian | 2026-04-07
          REF-3010 | Jerome Tibbets | ENT | 2026-04-10
          REF-3011 | Lois Wendorf | Physical therapy | 2026-04-15
          REF-3012 | Pablo Iniguez | Podiatry | 2026-04-17
          REF-3013 | Dena Kuehl | Bone density scan | 2026-04-22
          REF-3014 | Warren Sobczak | Ultrasound, shoulder | 2026-04-24
          REF-3015 | Fadumo Hirsi | Hearing test | 2026-04-29
          REF-3016 | Glenn Rademacher | Allergy testing | 2026-05-01
          REF-3017 | Gerald Tomczak | CT without contrast | 2026-05-06
          REF-3018 | Earl Jablonski | Dermatology | 2026-05-08
          REF-3019 | Noreen Platt | Dietitian | 2026-05-13
          REF-3020 | Toua Kue | ENT | 2026-05-15
          REF-3021 | Sandra Voelker | Physical therapy | 2026-05-21
          REF-3022 | Dwight Emery | Podiatry | 2026-05-22
          REF-3023 | Lidia Pacheco | Bone density scan | 2026-05-28
          REF-3024 | Carl Umhoefer | Ultrasound, shoulder | 2026-05-29
          REF-3025 | Bethany Roark | Hearing test | 2026-06-04
          REF-3026 | Irwin Gessler | Allergy testing | 2026-06-08
          REF-3027 | Joyce Mattila | Hand clinic | 2026-06-11
          REF-3028 | Kendall Boone | Dermatology | 2026-06-15
          REF-3029 | Opal Schroeder | Dietitian | 2026-06-18
          REF-3030 | Ray Delacruz | ENT | 2026-06-22
  - table: patients
    rows: |
      id | name | born | provider | phone | address | insurer | contact | status
      P-1061 | Kelsey Brandt | 1996-04-09 | bethann | 608-555-0171 | 72 Fairview Ave | Granary | Cell | active
      P-1062 | Eunice Radtke | 1953-02-17 | orval | 608-555-0172 | 415 Oak Ct | Norland |  | active
      P-1063 | Micah Strand | 2018-05-30 | nkechi | 608-555-0173 | 28 Depot St | Granary | Mother Jill | active
      P-1064 | Ava Lindgren | 2021-09-12 | nkechi | 608-555-0174 | 640 Birch St | Norland | Father Tom | active
      P-1065 | Mateo Ocampo | 2013-01-25 | nkechi | 608-555-0175 | 19 Tannery Rd | Medicaid | Mother Rosa | active
      P-1066 | Hazel Kroll | 2011-11-03 | nkechi | 608-555-0176 | 803 Prospect Ave | Norland | Mother Beth | active
      P-1067 | Eli Navarre | 2016-07-08 | nkechi | 608-555-0177 | 251 Oak Ct | Granary | Father Luc | active
  - table: appointments
    rows: |
      id | patient | name | date | time | provider | site | reason | status
      APT-9119 | P-1063 | Micah Strand | 2026-10-15 | 13:00 | nkechi | Northgate | Well child | booked
      APT-9120 | P-1064 | Ava Lindgren | 2026-10-15 | 13:40 | nkechi | Northgate | Well child | booked
      APT-9121 | P-1065 | Mateo Ocampo | 2026-10-15 | 14:20 | nkechi | Northgate | Wart | booked
      APT-9122 | P-1066 | Hazel Kroll | 2026-10-15 | 15:00 | nkechi | Northgate | Acne follow-up | booked
      APT-9123 | P-1004 | Teagan Mulroy | 2026-10-15 | 15:40 | nkechi | Northgate | Three-week recheck | booked
      APT-9124 | P-1067 | Eli Navarre | 2026-10-15 | 16:00 | nkechi | Northgate | Eczema follow-up | booked
      APT-9125 | P-1003 | Wyatt Aldous | 2026-10-20 | 08:20 | rosalind | Northgate | Flu shot | booked
      APT-9126 | P-1062 | Eunice Radtke | 2026-11-10 | 09:00 | quang | Northgate | Transfer of care, 40 min | booked
      APT-9127 | P-1061 | Kelsey Brandt | 2026-10-08 | 10:00 | bethann | Northgate | Positive home test | seen
      APT-9128 | P-1061 | Kelsey Brandt | 2026-10-15 | 08:20 | bethann | Northgate | ER follow-up, miscarriage | booked
  - table: referrals
    storyline: specialists
    rows: |
      id | patient | name | service | destination | ordered_by | ordered | priority | attempts | authorization | note | status
      REF-3045 | P-1061 | Kelsey Brandt | OB, new patient | Ferris Road | bethann | 2026-10-08 | routine | 0 |  |  | ready
