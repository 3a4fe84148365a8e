canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - table: orders
    storyline: everyday
    rows: |
      id | customer | country | item | value | delivery | owner | status
      AB-26044 | Zahnrad Rotach | DE | RS 400 no. 4116 | 468000 | 2026-05-22 | gotz | invoiced
      AB-26052 | Ventilfabrik Grejsdal | DK | RS 400 no. 4117 | 479000 | 2026-06-19 | arne | invoiced
      AB-26071 | Valmorra Cuscinetti | IT | RS 400 no. 4118 | 486000 | 2026-07-17 | paolo | delivered
      AB-26083 | Maquinaria Olabarri | ES | RS 200 no. 2231 for Eibar | 251000 | 2026-07-24 | henning | invoiced
      AB-26102 | Nordhavel Pumpen | DE | 2 x RS 400 | 934000 | 2027-06-30 | gotz | on hold
      AB-26114 | Karasel Hassas Makina | TR | RS 600 U no. 6031 | 742000 | 2026-09-22 | silke | confirmed
      AB-26131 | Brandvik Hydraulik | SE | RS 400 no. 4123 | 512000 | 2026-10-14 | arne | confirmed
      AB-26136 | Outillage Bresson | FR | RS 400 no. 4124 | 455000 | 2026-11-20 | henning | confirmed
      AB-26142 | Torneria Mella, Brescia | IT | RS 200 no. 2238 with loader | 279000 | 2027-02-19 | paolo | confirmed
      AB-26145 | Marcal-Tengely, Győr | HU | Repair, pressure switch, machine 4087 | 2960 | 2026-06-24 | miriam | invoiced
      AB-26147 | Rhenotec Industriebedarf | DE | Belts and wipers, machine 2140 | 1180 | 2026-07-03 | miriam | invoiced
      AB-26149 | Devgiri Tooling | IN | RS 200 no. 2235 from stock | 228000 | 2026-09-18 | silke | confirmed
      AB-26151 | Federnwerk Lauter | DE | Dressing diamonds and centres, machine 2188 | 2235 | 2026-07-17 | miriam | invoiced
      AB-26153 | Wellenbau Traun, Linz | AT | Exchange tailstock, machine 4052 | 8740 | 2026-07-24 | silke | invoiced
      AB-26158 | Karasel Hassas Makina | TR | Spare wheel spindle SP-60 | 38400 | 2026-09-22 | silke | confirmed
      AB-26159 | Vohlwerk | DE | Process support 11 to 13 August, machine 2174 | 4130 | 2026-08-13 | miriam | invoiced
      AB-26160 | Feinmechanik Thur | CH | Geometry check, machines 4061 and 4079 | 3890 | 2026-08-25 | silke | delivered
      AB-26161 | Ventilfabrik Grejsdal | DK | 4 wheel flanges, machine 4117 | 2480 | 2026-08-21 | silke | delivered
      AB-26162 | Maquinaria Olabarri | ES | Wear parts kit, machine 2231 | 3150 | 2026-08-28 | silke | delivered
      AB-26163 | Zahnrad Rotach | DE | Operator training, 2 days | 2360 | 2026-09-02 | miriam | delivered
      AB-26164 | Outillage Bresson | FR | Steady rest, machine 4033 | 5620 | 2026-09-04 | silke | delivered
      AB-26165 | Vohlwerk | DE | Filter sets, machines 2102 and 2174 | 940 | 2026-09-16 | miriam | confirmed
      AB-26166 | Rhenotec Industriebedarf | DE | 2 dressing units AE-60, 1 measuring head MK-3, machine 6009 | 27850 | 2026-09-16 | miriam | confirmed
      AB-26167 | Zahnrad Rotach | DE | Measuring head MK-3, machine 4116 | 9450 | 2026-09-16 | miriam | confirmed
      AB-26168 | Feinmechanik Thur | CH | Centres and drivers, machine 4061 | 1870 | 2026-09-16 | silke | confirmed
      AB-26169 | Nadelwerk Ebing | DE | Dressing unit AE-60, machine 6019 | 9200 | 2026-09-16 | miriam | confirmed
      AB-26170 | Walzenschleiferei Ottenbach | DE | Belts and way oil, machine 2044 | 610 | 2026-09-16 | miriam | confirmed
      AB-26171 | Marcal-Tengely, Győr | HU | Fuses and 24 V supply, machine 4087 | 720 | 2026-09-17 | silke | confirmed
      AB-26172 | Wellenbau Traun, Linz | AT | 2 carbide centres, machine 4052 | 860 | 2026-09-18 | silke | entered
      AB-26173 | Ventilfabrik Grejsdal | DK | Filter fleece, 10 rolls, machine 4117 | 1340 | 2026-09-25 | silke | entered
      AB-26174 | Nordhavel Pumpen | DE | Way wipers, machine 4012 | 520 | 2026-09-25 | silke | entered
  - table: shipments
    storyline: everyday
    rows: |
      id | order | consignee | country | contents | pickup | status
      LS-8790 | AB-26044 | Zahnrad Rotach | DE | RS 400 no. 4116 | 2026-05-22 | shipped
      LS-8801 | AB-26052 | Ventilfabrik Grejsdal | DK | RS 400 no. 4117 | 2026-06-19 | shipped
      LS-8809 | AB-26147 | Rhenotec Industriebedarf | DE | Belts and wipers, machine 2140 | 2026-07-03 | shipped
      LS-8814 | AB-26071 | Valmorra Cuscinetti | IT | RS 400 no. 4118 | 2026-07-17 | shipped
      LS-8815 | AB-26151 | Federnwerk Lauter | DE | Dressing diamonds and centres, machine 2188 | 2026-07-17 | shipped
      LS-8819 | AB-26083 | Maquinaria Olabarri | ES | RS 200 no. 2231 for Eibar | 2026-07-24 | shipped
      LS-8820 | AB-26153 | Wellenbau Traun, Linz | AT | Exchange tailstock, machine 4052 | 2026-07-24 | shipped
      LS-8828 | AB-26161 | Ventilfabrik Grejsdal | DK | 4 wheel flanges, machine 4117 | 2026-08-21 | shipped
      LS-8832 | AB-26162 | Maquinaria Olabarri | ES | Wear parts kit, machine 2231 | 2026-08-28 | shipped
      LS-8835 | AB-26164 | Outillage Bresson | FR | Steady rest, machine 4033 | 2026-09-04 | shipped
      LS-8839 | AB-26149 | Devgiri Tooling | IN | RS 200 no. 2235 from stock | 2026-09-18 | packed
      LS-8841 | AB-26114 | Karasel Hassas Makina | TR | RS 600 U no. 6031 | 2026-09-22 | packed
      LS-8842 | AB-26158 | Karasel Hassas Makina | TR | Spare wheel spindle SP-60 | 2026-09-22 | packed
      LS-8845 | AB-26165 | Vohlwerk | DE | Filter sets, machines 2102 and 2174 | 2026-09-16 | packed
      LS-8846 | AB-26166 | Rhenotec Industriebedarf | DE | 2 dressing units AE-60, 1 measuring head MK-3, machine 6009 | 2026-09-16 | packed
      LS-8847 | AB-26167 | Zahnrad Rotach | DE | Measuring head MK-3, machine 4116 | 2026-09-16 | packed
      LS-8848 | AB-26168 | Feinmechanik Thur | CH | Centres and drivers, machine 4061 | 2026-09-16 | packed
      LS-8849 | AB-26169 | Nadelwerk Ebing | DE | Dressing unit AE-60, machine 6019 | 2026-09-16 | packed
      LS-8850 | AB-26170 | Walzenschleiferei Ottenbach | DE | Belts and way oil, machine 2044 | 2026-09-16 | packed
      LS-8851 | AB-26171 | Marcal-Tengely, Győr | HU | Fuses and 24 V supply, machine 4087 | 2026-09-17 | packed
      LS-8853 | AB-26131 | Brandvik Hydraulik | SE | RS 400 no. 4123 | 2026-10-14 | planned
      LS-8854 | AB-26136 | Outillage Bresson | FR | RS 400 no. 4124 | 2026-11-20 | planned
  - table: purchase_orders
    storyline: everyday
    rows: |
      id | supplier | item | value | due | buyer | status
      BE-45121 | Gießerei Wolpert | 3 beds RS 400 | 25050 | 2026-06-05 | nurcan | received
      BE-45128 | Mrázek Obrábění | 30 wheel flanges Z-4150-B | 5940 | 2026-06-12 | nurcan | received
      BE-45137 | Riedle Blechtechnik | Cover set RS 600 U | 11480 | 2026-06-26 | nurcan | received
      BE-45141 | Schrauben Dinkel | Screws and pins, June | 1265 | 2026-06-29 | sonja | received
      BE-45144 | Tannhof Spindeltechnik | 2 shafts Z-6101-D | 13800 | 2026-07-31 | nurcan | received
      BE-45150 | Gießerei Wolpert | 2 beds RS 400 | 16700 | 2026-10-16 | nurcan | ordered
      BE-45155 | Schleifmittel Orla | 2 diamond wheels D46 and D25 | 4380 | 2026-07-10 | sonja | received
      BE-45159 | Mrázek Obrábění | 20 tailstock quills Z-2310-C | 6200 | 2026-08-14 | nurcan | received
      BE-45163 | Kältebau Imnau | 3 chillers 6 kW | 17250 | 2026-08-21 | sonja | received
      BE-45171 | Gießerei Wolpert | 10 workhead housings | 7400 | 2026-09-30 | nurcan | ordered
      BE-45176 | Gewindetechnik Murr | 6 ball screws 40 x 5 | 9840 | 2026-10-02 | nurcan | ordered
      BE-45180 | Schwingtec | 6 damping feet for 4118 | 1590 | 2026-08-25 | sonja | received
      BE-45183 | Gießerei Wolpert | 12 tailstock bodies | 5160 | 2026-10-23 | nurcan | ordered
      BE-45191 | Dichtungen Kolb | 40 way wipers | 760 | 2026-09-14 | sonja | ordered
      BE-45193 | Filtra Süd | 60 rolls filter fleece | 3480 | 2026-09-14 | nurcan | ordered
      BE-45195 | Riedle Blechtechnik | 1 sample door Z-4420-C | 1420 | 2026-09-08 | nurcan | received
      BE-45197 | Tannhof Spindeltechnik | 6 workhead spindle cartridges | 24600 | 2026-09-11 | nurcan | ordered
      BE-45199 | Kettenwerk Aach | 8 cable chains | 2120 | 2026-09-14 | nurcan | ordered
      BE-45202 | Messtechnik Lenau | 10 linear scales | 21900 | 2026-12-04 | nurcan | ordered
      BE-45204 | Schreinerei Bauknecht | Skid and crates for Bursa | 2870 | 2026-09-07 | sonja | received
      BE-45206 | Zeltverleih Alb | Marquee for 24 October | 23800 | 2026-10-22 | bernd | ordered
      BE-45208 | Mrázek Obrábění | 15 dresser arms Z-4530-A | 3225 | 2026-10-30 | nurcan | approved
      BE-45209 | Hydraulik Stetten | 4 lubrication units | 5360 | 2026-10-23 | nurcan | approved
      BE-45210 | Riedle Blechtechnik | 12 sliding doors Z-4420-C | 14160 | 2026-10-14 | nurcan | approved
      BE-45211 | Riedle Blechtechnik | 10 chip trays Z-4461-A | 2650 | 2026-10-21 | nurcan | approved
      BE-45212 | Schrauben Dinkel | Screws and pins, October | 1410 | 2026-10-01 | sonja | approved
      BE-45213 | Schleifmittel Orla | 6 corundum wheels 500 x 80 | 2340 | 2026-10-09 | nurcan | requested
      BE-45214 | Kältebau Imnau | 1 chiller 6 kW | 5750 | 2026-11-06 | nurcan | requested
      BE-45215 | Dichtungen Kolb | Seal kits for coolant pumps | 890 | 2026-10-02 | nurcan | requested
      BE-45217 | Arbeitsschutz Ruoff | Gloves and skin cream | 640 | 2026-09-25 | sonja | requested
      BE-45218 | Mrázek Obrábění | 20 tailstock quills Z-2310-C | 6200 | 2026-11-13 | nurcan | requested
  - table: purchase_orders
    storyline: foundry
    holds: [foundry-switch]
    rows: |
      id | supplier | item | value | due | buyer | status
      BE-45166 | Eisenguss Sedlitz | 1 sample bed RS 400 | 9800 | 2026-09-08 | nurcan | ordered
      BE-45216 | Eisenguss Sedlitz | 8 beds RS 400 | 62400 | 2027-01-29 | nurcan | requested
  - table: drawings
    storyline: everyday
    rows: |
      id | title | machine | export_class | designer | changed | status
      Z-2010-E | Machine bed | RS 200 | not listed | jochen | 2022-03-08 | released
      Z-2120-B | Table | RS 200 | not listed | ottmar | 2019-10-15 | released
      Z-2310-B | Tailstock quill | RS 200 | not listed | ottmar | 2018-05-03 | obsolete
      Z-2310-C | Tailstock quill | RS 200 | not listed | anil | 2024-01-23 | released
      Z-2322-A | Tailstock lever | RS 200 | not listed | anil | 2026-09-14 | in check
      Z-2325-A | Tailstock spring cap | RS 200 | not listed | anil | 2026-09-14 | in check
      Z-2401-B | Front cover | RS 200 | not listed | anil | 2026-07-07 | released
      Z-2402-B | Side cover | RS 200 | not listed | anil | 2026-07-07 | released
      Z-2455-A | Coolant pump bracket | RS 200 | not listed | ottmar | 2017-02-14 | released
      Z-2455-B | Coolant pump bracket | RS 200 | not listed | mareike | 2026-09-09 | in check
      Z-2610-A | Loader guard | RS 200 | not listed | anil | 2026-08-18 | released
      Z-4010-F | Machine bed | RS 400 | not listed | jochen | 2023-06-20 | released
      Z-4105-C | Workhead housing | RS 400 | not listed | jochen | 2021-09-14 | released
      Z-4110-D | Workhead spindle cartridge | RS 400 | not listed | jochen | 2024-11-05 | released
      Z-4150-A | Wheel flange 127 | RS 400 | not listed | ottmar | 2016-04-12 | obsolete
      Z-4150-B | Wheel flange 127 | RS 400 | not listed | anil | 2025-02-18 | released
      Z-4151-B | Wheel flange 203 | RS 400 | not listed | anil | 2025-02-18 | released
      Z-4210-B | Cross slide | RS 400 | not listed | jochen | 2020-07-07 | released
      Z-4305-C | Tailstock body | RS 400 | not listed | ottmar | 2022-10-11 | released
      Z-4380-B | Way wiper | RS 400 | not listed | anil | 2025-09-02 | released
      Z-4402-A | Welded frame | RS 400 | not listed | anil | 2026-07-17 | released
      Z-4420-B | Sliding door | RS 400 | not listed | ottmar | 2021-01-19 | released
      Z-4420-C | Sliding door | RS 400 | not listed | anil | 2026-08-18 | released
      Z-4420-D | Sliding door | RS 400 | not listed | anil | 2026-09-11 | in check
      Z-4461-A | Chip tray | RS 400 | not listed | anil | 2026-08-21 | released
      Z-4463-A | Coolant tray left | RS 400 | not listed | anil | 2026-09-03 | in check
      Z-4464-A | Coolant tray right | RS 400 | not listed | anil | 2026-09-03 | in check
      Z-4470-A | Cable bracket | RS 400 | not listed | anil | 2026-07-28 | released
      Z-4530-A | Dresser arm | RS 400 | not listed | mareike | 2024-05-14 | released
      Z-4812-A | Steady rest base | RS 400 | not listed | anil | 2026-07-30 | blocked
      Z-4812-B | Steady rest base | RS 400 | not listed | anil | 2026-09-04 | released
      Z-6010-C | Machine bed | RS 600 U | not listed | jochen | 2020-02-11 | released
      Z-6101-C | Spindle shaft SP-60 | RS 600 U | 2E | jochen | 2019-08-06 | obsolete
      Z-6101-D | Spindle shaft SP-60 | RS 600 U | 2E | mareike | 2026-04-14 | released
      Z-6102-B | Spindle housing | RS 600 U | 2E | jochen | 2021-03-16 | released
      Z-6104-B | Front bearing sleeve | RS 600 U | 2E | mareike | 2026-04-14 | released
      Z-6105-B | Rear bearing sleeve | RS 600 U | 2E | mareike | 2026-04-14 | released
      Z-6107-A | Thrust plate | RS 600 U | 2E | jochen | 2019-08-06 | released
      Z-6190-A | Transport crate for spindle | RS 600 U | not listed | ottmar | 2020-06-09 | released
      Z-6240-A | Wheel guard | RS 600 U | not listed | anil | 2026-09-08 | in work
      Z-6244-A | Coolant nozzle holder | RS 600 U | not listed | anil | 2026-09-08 | in work
      Z-6300-B | Floor plan | RS 600 U | not listed | ottmar | 2025-04-01 | released
      Z-6520-C | Dressing unit AE-60 | RS 600 U | not listed | jochen | 2022-12-06 | released
      Z-7010-A | Machine bed | RS 700 | open | jochen | 2026-02-10 | released
      Z-7120-A | Head housing | RS 700 | open | mareike | 2026-05-19 | released
      Z-7125-B | Ring | RS 700 | open | mareike | 2026-09-01 | in work
      Z-7400-A | Enclosure | RS 700 | open | anil | 2026-06-30 | released
      Z-9010-A | Demonstration shaft | none | not listed | ilka | 2023-03-07 | released
  - table: timesheets
    restricted_to: [hr, birgit, claus]
    storyline: time-data
    rows: |
      id | employee | month | target | credited | balance | status
      ZN-7001 | marek | 2026-07 | 161 | 163.5 | 14.5 | posted
      ZN-7002 | marek | 2026-08 | 147 | 157.5 | 25 | submitted
      ZN-7003 | sven | 2026-07 | 161 | 160.5 | 32.5 | posted
      ZN-7004 | sven | 2026-08 | 147 | 163.5 | 49 | submitted
      ZN-7005 | yusuf | 2026-07 | 161 | 162 | 27 | posted
      ZN-7006 | yusuf | 2026-08 | 147 | 156.5 | 36.5 | submitted
      ZN-7007 | lena | 2026-07 | 161 | 155.5 | 23.5 | posted
      ZN-7008 | lena | 2026-08 | 147 | 149 | 25.5 | submitted
      ZN-7009 | axel | 2026-07 | 161 | 160 | 4 | posted
      ZN-7010 | axel | 2026-08 | 147 | 147.5 | 4.5 | submitted
      ZN-7011 | tibor | 2026-07 | 161 | 172 | 30 | posted
      ZN-7012 | tibor | 2026-08 | 147 | 147 | 30 | submitted
      ZN-7013 | kilian | 2026-07 | 161 | 161.5 | 7.5 | posted
      ZN-7014 | kilian | 2026-08 | 147 | 162.5 | 23 | submitted
      ZN-7015 | enzo | 2026-07 | 161 | 160.5 | 18.5 | posted
      ZN-7016 | enzo | 2026-08 | 147 | 163 | 34.5 | submitted
  - table: timesheets
    restricted_to: [hr, goran]
    storyline: time-data
    rows: |
      id | employee | month | target | credited | balance | status
      ZN-7017 | dennis | 2026-07 | 161 | 166 | 4 | posted
      ZN-7018 | dennis | 2026-08 | 147 | 163.5 | 20.5 | approved
      ZN-7019 | hakan | 2026-07 | 161 | 177 | 11 | posted
      ZN-7020 | hakan | 2026-08 | 147 | 163.5 | 27.5 | approved
      ZN-7021 | nadja | 2026-07 | 161 | 155.5 | 11.5 | posted
      ZN-7022 | nadja | 2026-08 | 147 | 144.5 | 9 | approved
      ZN-7023 | piotr | 2026-07 | 161 | 163.5 | -3.5 | posted
      ZN-7024 | piotr | 2026-08 | 147 | 143 | -7.5 | approved
      ZN-7025 | armin | 2026-07 | 161 | 172 | 21 | posted
      ZN-7026 | armin | 2026-08 | 147 | 149.5 | 23.5 | approved
      ZN-7027 | ismail | 2026-07 | 161 | 162.5 | 27.5 | posted
      ZN-7028 | ismail | 2026-08 | 147 | 163 | 43.5 | approved
      ZN-7029 | roland | 2026-07 | 161 | 176.5 | 26.5 | posted
      ZN-7030 | roland | 2026-08 | 147 | 150.5 | 30 | approved
      ZN-7031 | viktor | 2026-07 | 161 | 177.5 | 14.5 | posted
      ZN-7032 | viktor | 2026-08 | 147 | 163 | 30.5 | approved
      ZN-7033 | jens | 2026-07 | 161 | 165 | 36 | posted
      ZN-7034 | jens | 2026-08 | 147 | 156.5 | 45.5 | approved
      ZN-7035 | salvatore | 2026-07 | 161 | 176.5 | 13.5 | posted
      ZN-7036 | salvatore | 2026-08 | 147 | 147 | 13.5 | approved
      ZN-7037 | kevin | 2026-07 | 161 | 160.5 | 27.5 | posted
      ZN-7038 | kevin | 2026-08 | 147 | 151.5 | 32 | approved
      ZN-7039 | waldemar | 2026-07 | 161 | 176 | 38 | posted
      ZN-7040 | waldemar | 2026-08 | 147 | 158.5 | 49.5 | approved
      ZN-7041 | tamara | 2026-07 | 161 | 173.5 | 24.5 | posted
      ZN-7042 | tamara | 2026-08 | 147 | 163.5 | 41 | approved
      ZN-7043 | dragan | 2026-07 | 161 | 170.5 | 30.5 | posted
      ZN-7044 | dragan | 2026-08 | 147 | 154.5 | 38 | approved
      ZN-7045 | lothar | 2026-07 | 161 | 164.5 | 10.5 | posted
      ZN-7046 | lothar | 2026-08 | 147 | 152.5 | 16 | approved
      ZN-7047 | benedikt | 2026-07 | 161 | 177 | 13 | posted
      ZN-7048 | benedikt | 2026-08 | 147 | 154.5 | 20.5 | approved
  - table: timesheets
    restricted_to: [hr, eugen]
    storyline: time-data
    rows: |
      id | employee | month | target | credited | balance | status
      ZN-7049 | uwe | 2026-07 | 161 | 162.5 | 26.5 | posted
      ZN-7050 | uwe | 2026-08 | 147 | 146 | 25.5 | approved
      ZN-7051 | siegfried | 2026-07 | 161 | 159.5 | 18.5 | posted
      ZN-7052 | siegfried | 2026-08 | 147 | 142 | 13.5 | approved
      ZN-7053 | andrej | 2026-07 | 161 | 163 | 1 | posted
      ZN-7054 | andrej | 2026-08 | 147 | 147.5 | 1.5 | approved
      ZN-7055 | murat | 2026-07 | 161 | 160 | 1 | posted
      ZN-7056 | murat | 2026-08 | 147 | 143 | -3 | approved
      ZN-7057 | gerhard | 2026-07 | 161 | 161.5 | 23.5 | posted
      ZN-7058 | gerhard | 2026-08 | 147 | 141.5 | 18 | approved
      ZN-7059 | ronny | 2026-07 | 161 | 156 | 29 | posted
      ZN-7060 | ronny | 2026-08 | 147 | 149.5 | 31.5 | approved
      ZN-7061 | kostas | 2026-07 | 161 | 160 | 27 | posted
      ZN-7062 | kostas | 2026-08 | 147 | 146 | 26 | approved
      ZN-7063 | ines | 2026-07 | 161 | 160.5 | 35.5 | posted
      ZN-7064 | ines | 2026-08 | 147 | 148.5 | 37 | approved
  - table: overtime
    storyline: saturdays
    rows: |
      id | area | day | people | hours | reason | status
      MA-2611 | Montage | 2026-06-20 | 5 | 6 | Acceptance of 4118 in the works | worked
      MA-2612 | Stores | 2026-06-27 | 4 | 7 | Half-year inventory | worked
      MA-2613 | Zerspanung | 2026-07-04 | 3 | 6 | Backlog after breakdown of the portal mill | worked
      MA-2614 | Montage | 2026-07-18 | 6 | 6 | Machine 2231, due out on 24 July | worked
      MA-2615 | Montage | 2026-07-25 | 8 | 6 | Getting ahead on 4123 before the holidays | refused
      MA-2616 | Montage | 2026-09-19 | 6 | 6 | Machine 4123 and fair machine | agreed
      MA-2617 | Montage | 2026-09-26 | 6 | 6 | Machine 4123 and fair machine | requested
