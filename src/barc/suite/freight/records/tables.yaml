canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - table: jobs
    rows: |
      id | customer | lane | vessel | cargo | eta | bill_of_lading | handler | contact | status
      MF-8050 | Tampin Living | Shekou - Singapore | Egret Kapur 020S | 2x40HC dining chairs | 2026-06-02 | waybill | huiling | pauline | delivered
      MF-8051 | Quayle Tiles | Shekou - Singapore | Egret Nyatoh 044S | 1x20GP porcelain tiles | 2026-06-03 | waybill | gladys | josephine | delivered
      MF-8052 | Bukit Arang Auto Parts | Laem Chabang - Singapore | Egret Sepetir 104S | 1x20GP brake parts | 2026-06-05 | waybill | huiling | stanley | delivered
      MF-8053 | Inkberry Stationers | Ningbo - Singapore | Egret Seraya 036S | 1x20GP exercise books | 2026-06-07 | waybill | suriani | mohan | delivered
      MF-8054 | Ulinwood Home | Shekou - Singapore | Egret Resak 011S | 1x40HC fabric sofas | 2026-06-08 | waybill | gladys | derrick | delivered
      MF-8055 | Tampin Living | Shekou - Singapore | Egret Ramin 073S | 2x40HC bed frames | 2026-06-10 | waybill | suriani | pauline | delivered
      MF-8056 | Dovecote Lighting | Ningbo - Singapore | Egret Bintangor 008S | 1x40HC ceiling lights | 2026-06-12 | waybill | gladys | gavin | delivered
      MF-8057 | Quayle Tiles | Shekou - Singapore | Egret Kapur 021S | 1x20GP wall tiles | 2026-06-14 | original surrendered | ramil | josephine | delivered
      MF-8058 | Dovecote Lighting | Ningbo - Singapore | Egret Kempas 052S | 1x40HC table lamps | 2026-06-15 | waybill | huiling | gavin | delivered
      MF-8059 | Bukit Arang Auto Parts | Laem Chabang - Singapore | Egret Gaharu 087S | 1x20GP oil filters | 2026-06-17 | original surrendered | huiling | stanley | delivered
      MF-8060 | Inkberry Stationers | Ningbo - Singapore | Egret Merawan 017S | 1x20GP ball pens | 2026-06-19 | waybill | gladys | mohan | delivered
      MF-8061 | Ulinwood Home | Shekou - Singapore | Egret Nyatoh 045S | 1x40HC wardrobes | 2026-06-20 | waybill | ramil | derrick | delivered
      MF-8062 | Quayle Tiles | Shekou - Singapore | Egret Resak 012S | 1x20GP porcelain tiles | 2026-06-22 | waybill | gladys | josephine | delivered
      MF-8063 | Tampin Living | Shekou - Singapore | Egret Ramin 074S | 1x40HC TV consoles | 2026-06-24 | waybill | ramil | pauline | delivered
      MF-8064 | Ulinwood Home | Shekou - Singapore | Egret Kapur 022S | 1x40HC leather sofas | 2026-06-26 | waybill | huiling | derrick | delivered
      MF-8065 | Bukit Arang Auto Parts | Laem Chabang - Singapore | Egret Sepetir 105S | 1x20GP shock absorbers | 2026-06-27 | waybill | gladys | stanley | delivered
      MF-8066 | Inkberry Stationers | Ningbo - Singapore | Egret Seraya 037S | 1x20GP ring files | 2026-06-29 | original surrendered | ramil | mohan | delivered
      MF-8067 | Dovecote Lighting | Ningbo - Singapore | Egret Bintangor 009S | 1x40HC track lights | 2026-07-01 | original surrendered | gladys | gavin | delivered
      MF-8068 | Inkberry Stationers | Ningbo - Singapore | Egret Kempas 053S | 1x20GP envelopes | 2026-07-02 | original surrendered | ramil | mohan | delivered
      MF-8069 | Quayle Tiles | Shekou - Singapore | Egret Nyatoh 046S | 1x20GP wall tiles | 2026-07-04 | waybill | gladys | josephine | delivered
      MF-8070 | Tampin Living | Shekou - Singapore | Egret Resak 013S | 2x40HC sideboards | 2026-07-06 | waybill | suriani | pauline | delivered
      MF-8071 | Tampin Living | Shekou - Singapore | Egret Ramin 075S | 2x40HC bar stools | 2026-07-08 | waybill | huiling | pauline | delivered
      MF-8072 | Bukit Arang Auto Parts | Laem Chabang - Singapore | Egret Gaharu 088S | 1x20GP clutch plates | 2026-07-09 | original surrendered | gladys | stanley | delivered
      MF-8073 | Dovecote Lighting | Ningbo - Singapore | Egret Merawan 018S | 1x40HC wall lights | 2026-07-11 | original surrendered | gladys | gavin | delivered
      MF-8074 | Ulinwood Home | Shekou - Singapore | Egret Kapur 023S | 1x40HC coffee tables | 2026-07-13 | waybill | huiling | derrick | delivered
      MF-8075 | Quayle Tiles | Shekou - Singapore | Egret Nyatoh 047S | 1x20GP porcelain tiles | 2026-07-15 | waybill | suriani | josephine | delivered
      MF-8076 | Ulinwood Home | Shekou - Singapore | Egret Resak 014S | 1x40HC armchairs | 2026-07-16 | waybill | huiling | derrick | delivered
      MF-8077 | Inkberry Stationers | Ningbo - Singapore | Egret Seraya 038S | 1x20GP exercise books | 2026-07-18 | waybill | huiling | mohan | delivered
      MF-8078 | Dovecote Lighting | Ningbo - Singapore | Egret Bintangor 010S | 1x40HC floor lamps | 2026-07-20 | original surrendered | suriani | gavin | delivered
      MF-8079 | Bukit Arang Auto Parts | Laem Chabang - Singapore | Egret Sepetir 106S | 1x20GP wiper blades | 2026-07-21 | original surrendered | huiling | stanley | delivered
      MF-8080 | Quayle Tiles | Shekou - Singapore | Egret Ramin 076S | 1x20GP wall tiles | 2026-07-23 | waybill | ramil | josephine | delivered
      MF-8081 | Tampin Living | Shekou - Singapore | Egret Kapur 024S | 1x40HC mattresses | 2026-07-25 | waybill | ramil | pauline | delivered
      MF-8082 | Ulinwood Home | Shekou - Singapore | Egret Nyatoh 048S | 1x40HC wardrobes | 2026-07-27 | waybill | huiling | derrick | delivered
      MF-8083 | Dovecote Lighting | Ningbo - Singapore | Egret Kempas 054S | 1x40HC ceiling lights | 2026-07-28 | waybill | huiling | gavin | delivered
      MF-8084 | Bukit Arang Auto Parts | Laem Chabang - Singapore | Egret Gaharu 089S | 1x20GP brake parts | 2026-07-30 | original surrendered | suriani | stanley | delivered
      MF-8085 | Inkberry Stationers | Ningbo - Singapore | Egret Merawan 019S | 1x20GP colour pencils | 2026-08-01 | waybill | gladys | mohan | delivered
      MF-8086 | Inkberry Stationers | Ningbo - Singapore | Egret Seraya 039S | 1x20GP marker pens | 2026-08-02 | waybill | huiling | mohan | delivered
      MF-8087 | Quayle Tiles | Shekou - Singapore | Egret Resak 015S | 1x20GP porcelain tiles | 2026-08-04 | original surrendered | ramil | josephine | delivered
      MF-8088 | Bukit Arang Auto Parts | Laem Chabang - Singapore | Egret Sepetir 107S | 1x20GP air filters | 2026-08-06 | waybill | ramil | stanley | delivered
      MF-8089 | Tampin Living | Shekou - Singapore | Egret Ramin 077S | 1x40HC dining chairs | 2026-08-08 | waybill | huiling | pauline | delivered
      MF-8090 | Ulinwood Home | Shekou - Singapore | Egret Kapur 025S | 1x40HC study desks | 2026-08-09 | waybill | gladys | derrick | delivered
      MF-8091 | Dovecote Lighting | Ningbo - Singapore | Egret Bintangor 011S | 1x40HC garden lights | 2026-08-11 | waybill | ramil | gavin | delivered
      MF-8092 | Tampin Living | Shekou - Singapore | Egret Nyatoh 049S | 1x40HC bunk beds | 2026-08-13 | waybill | huiling | pauline | arrived
      MF-8093 | Quayle Tiles | Shekou - Singapore | Egret Resak 016S | 1x20GP wall tiles | 2026-08-14 | waybill | ramil | josephine | arrived
      MF-8094 | Ulinwood Home | Shekou - Singapore | Egret Resak 016S | 1x40HC bedside tables | 2026-08-14 | waybill | gladys | derrick | arrived
      MF-8095 | Dovecote Lighting | Ningbo - Singapore | Egret Kempas 055S | 1x40HC table lamps | 2026-08-18 | waybill | ramil | gavin | in transit
      MF-8096 | Bukit Arang Auto Parts | Laem Chabang - Singapore | Egret Gaharu 090S | 1x20GP brake discs | 2026-08-20 | waybill | ramil | stanley | in transit
      MF-8097 | Inkberry Stationers | Ningbo - Singapore | Egret Merawan 020S | 1x20GP 2027 diaries | 2026-08-21 | waybill | ramil | mohan | in transit
      MF-8098 | Quayle Tiles | Shekou - Singapore | Egret Ramin 078S | 1x20GP porcelain tiles | 2026-08-23 | waybill | huiling | josephine | in transit
      MF-8099 | Tampin Living | Shekou - Singapore | Egret Kapur 026S | 1x40HC shoe cabinets | 2026-08-25 | waybill | ramil | pauline | in transit
      MF-8100 | Bukit Arang Auto Parts | Laem Chabang - Singapore | Egret Sepetir 108S | 1x20GP oil filters | 2026-08-27 | waybill | huiling | stanley | booked
      MF-8101 | Inkberry Stationers | Ningbo - Singapore | Egret Seraya 040S | 1x20GP exercise books | 2026-08-28 | original outstanding | huiling | mohan | booked
      MF-8102 | Ulinwood Home | Shekou - Singapore | Egret Nyatoh 050S | 1x40HC fabric sofas | 2026-08-30 | waybill | huiling | derrick | booked
      MF-8103 | Dovecote Lighting | Ningbo - Singapore | Egret Bintangor 012S | 1x40HC batten lights | 2026-09-01 | original outstanding | ramil | gavin | booked
      MF-8031 | Bukit Arang Auto Parts | Laem Chabang - Singapore | Norvikka Sund 018S | 1x20GP gearboxes | 2026-05-19 | original outstanding | gladys | stanley | delivered
      MF-8044 | Kopi Lantern Roasters | Belawan - Singapore | Egret Balau 019S | 320 bags green coffee | 2026-06-17 | waybill | huiling | meiyin | delivered
      MF-8110 | Inkberry Stationers | Shanghai - Singapore | Egret Jati 041S | 1x20GP copier paper | 2026-08-17 | waybill | huiling | mohan | arrived
      MF-8111 | Ulinwood Home | Shanghai - Singapore | Egret Jati 041S | 1x40HC office chairs | 2026-08-17 | waybill | huiling | derrick | arrived
      MF-8112 | Tampin Living | Shanghai - Singapore | Egret Jati 041S | 1x20GP wall mirrors | 2026-08-17 | waybill | huiling | pauline | arrived
      MF-8113 | Bukit Arang Auto Parts | Shanghai - Singapore | Egret Jati 041S | 1x20GP alloy wheels | 2026-08-17 | original outstanding | huiling | stanley | arrived
      MF-8115 | Quayle Tiles | Shanghai - Singapore | Egret Jati 041S | 1x20GP mosaic sheets for showroom | 2026-08-17 | original surrendered | huiling | josephine | arrived
      MF-8116 | Ulinwood Home | Shanghai - Singapore | Egret Jati 041S | 1x20GP rugs and cushions | 2026-08-17 | waybill | huiling | derrick | arrived
      MF-8117 | Inkberry Stationers | Shanghai - Singapore | Egret Jati 041S | 1x20GP whiteboards | 2026-08-17 | original surrendered | huiling | mohan | arrived
      MF-8120 | Tampin Living | Ho Chi Minh - Singapore | Norvikka Fjell 028S | 1x40HC rattan chairs | 2026-08-16 | waybill | huiling | pauline | arrived
      MF-8141 | Hock Guan Heng Provisions | Ho Chi Minh - Singapore | Egret Balau 029S | 1x40RF frozen prawns | 2026-08-14 | original surrendered | huiling | serene | arrived
      MF-8142 | Hock Guan Heng Provisions | Ho Chi Minh - Singapore | Egret Balau 029S | 1x20GP rice vermicelli | 2026-08-14 | original surrendered | huiling | serene | arrived
      MF-8143 | Hock Guan Heng Provisions | Ho Chi Minh - Singapore | Egret Balau 029S | 1x20GP canned lychees | 2026-08-14 | original surrendered | huiling | serene | arrived
      MF-8150 | Dovecote Lighting | Ningbo - Singapore | Egret Keruing 030S | 1x20GP downlights, HBL YTH2608116 | 2026-08-15 | telex release | huiling | gavin | arrived
      MF-8151 | Dovecote Lighting | Ningbo - Singapore | Egret Keruing 030S | 1x40HC pendant lamps, HBL YTH2608117 | 2026-08-15 | telex release | huiling | gavin | arrived
      MF-8160 | Tampin Living | Shekou - Singapore | Egret Meranti 062S | 1x40HC dining tables, PELU4410276 | 2026-08-21 | waybill | huiling | pauline | in transit
      MF-8161 | Tampin Living | Shekou - Singapore | Egret Meranti 062S | 1x40HC bookcases, PELU4410531 | 2026-08-21 | waybill | huiling | pauline | in transit
      MF-8162 | Tampin Living | Shekou - Singapore | Egret Meranti 062S | 1x40HC recliners, PELU4417789 | 2026-08-21 | waybill | huiling | pauline | in transit
      MF-8163 | Ulinwood Home | Shekou - Singapore | Egret Meranti 062S | 1x40HC modular sofas, PELU4420118 | 2026-08-21 | waybill | huiling | derrick | in transit
      MF-8164 | Ulinwood Home | Shekou - Singapore | Egret Meranti 062S | 1x40HC marble-top tables, PELU4420342 | 2026-08-21 | waybill | huiling | derrick | in transit
      MF-8170 | Meridew Trading | Ningbo - Singapore - Surabaya | Egret Chengal 029S | 1x20GP brass valves | 2026-08-12 | original surrendered | cheryl | anand | arrived
      MF-8175 | Voltrella Mobility | Shanghai - Singapore | Norvikka Sund 031S | 1x40HC, 800 bicycle frames | 2026-08-20 | waybill | suriani | brandon | in transit
      MF-8180 | Aldermoor Instruments | Singapore - Dubai | Air, 20 Aug | 6 thermal cameras | 2026-08-20 | waybill | hafiz | noreen | booked
      MF-8185 | Corvina Cellars | Fremantle - Singapore | Norvikka Fjell 024N | 300 cases red wine, licensed store | 2026-07-14 | waybill | huiling | lucien | arrived
      MF-8190 | Orsena General Trading | Shanghai - Singapore | Egret Chengal 029S | 1x40HC steel fasteners | 2026-08-12 | original surrendered | huiling | ricky | on hold
      MF-8195 | Penaga Polimer | Pasir Gudang - Singapore | Lorry, Laju Selatan | 20 pallets PP resin | 2026-08-11 | waybill | nurul | salmah | delivered
      MF-8196 | Penaga Polimer | Pasir Gudang - Singapore | Lorry, Laju Selatan | 20 pallets PP resin | 2026-08-19 | waybill | nurul | salmah | booked
  - table: jobs
    holds: [tampin-store]
    storyline: tampin-renewal
    rows: |
      id | customer | lane | vessel | cargo | eta | bill_of_lading | handler | contact | status
      MF-8114 | Tampin Living | Shanghai - Singapore | Egret Jati 041S | 1x40HC shopfittings and Tampin signboards, new Tengah store | 2026-08-17 | waybill | huiling | paulina | arrived
  - table: declarations
    rows: |
      id | job | trader | kind | goods | hs_code | value | declarant | status
      DEC-4050 | MF-8050 | Tampin Living | import | dining chairs | 94016100 | 78760 | eunice | approved
      DEC-4051 | MF-8051 | Quayle Tiles | import | porcelain tiles | 69072193 | 24300 | shuqi | approved
      DEC-4052 | MF-8052 | Bukit Arang Auto Parts | import | brake parts | 87083090 | 34400 | shuqi | approved
      DEC-4053 | MF-8053 | Inkberry Stationers | import | exercise books | 48202000 | 60770 | shuqi | approved
      DEC-4054 | MF-8054 | Ulinwood Home | import | fabric sofas | 94016100 | 39670 | eunice | approved
      DEC-4055 | MF-8055 | Tampin Living | import | bed frames | 94035000 | 75200 | eunice | approved
      DEC-4056 | MF-8056 | Dovecote Lighting | import | ceiling lights | 94051199 | 35700 | shuqi | approved
      DEC-4057 | MF-8057 | Quayle Tiles | import | wall tiles | 69072394 | 25110 | eunice | approved
      DEC-4058 | MF-8058 | Dovecote Lighting | import | table lamps | 94052190 | 66200 | eunice | approved
      DEC-4059 | MF-8059 | Bukit Arang Auto Parts | import | oil filters | 84212321 | 51340 | shuqi | approved
      DEC-4060 | MF-8060 | Inkberry Stationers | import | ball pens | 96081010 | 31120 | iskandar | approved
      DEC-4061 | MF-8061 | Ulinwood Home | import | wardrobes | 94035000 | 27400 | eunice | approved
      DEC-4062 | MF-8062 | Quayle Tiles | import | porcelain tiles | 69072193 | 20800 | farid | approved
      DEC-4063 | MF-8063 | Tampin Living | import | TV consoles | 94036090 | 56440 | iskandar | approved
      DEC-4064 | MF-8064 | Ulinwood Home | import | leather sofas | 94016100 | 62520 | eunice | approved
      DEC-4065 | MF-8065 | Bukit Arang Auto Parts | import | shock absorbers | 87088092 | 50780 | farid | approved
      DEC-4066 | MF-8066 | Inkberry Stationers | import | ring files | 48203000 | 61630 | iskandar | approved
      DEC-4067 | MF-8067 | Dovecote Lighting | import | track lights | 94051199 | 28580 | eunice | approved
      DEC-4068 | MF-8068 | Inkberry Stationers | import | envelopes | 48171000 | 26290 | eunice | approved
      DEC-4069 | MF-8069 | Quayle Tiles | import | wall tiles | 69072394 | 24790 | farid | approved
      DEC-4070 | MF-8070 | Tampin Living | import | sideboards | 94036090 | 66320 | iskandar | approved
      DEC-4071 | MF-8071 | Tampin Living | import | bar stools | 94017100 | 69490 | farid | approved
      DEC-4072 | MF-8072 | Bukit Arang Auto Parts | import | clutch plates | 87089360 | 51080 | iskandar | approved
      DEC-4073 | MF-8073 | Dovecote Lighting | import | wall lights | 94051199 | 30350 | shuqi | approved
      DEC-4074 | MF-8074 | Ulinwood Home | import | coffee tables | 94036090 | 31330 | iskandar | approved
      DEC-4075 | MF-8075 | Quayle Tiles | import | porcelain tiles | 69072193 | 24780 | shuqi | approved
      DEC-4076 | MF-8076 | Ulinwood Home | import | armchairs | 94016100 | 39480 | farid | approved
      DEC-4077 | MF-8077 | Inkberry Stationers | import | exercise books | 48202000 | 42580 | farid | approved
      DEC-4078 | MF-8078 | Dovecote Lighting | import | floor lamps | 94052190 | 31990 | eunice | approved
      DEC-4079 | MF-8079 | Bukit Arang Auto Parts | import | wiper blades | 85129020 | 47290 | iskandar | approved
      DEC-4080 | MF-8080 | Quayle Tiles | import | wall tiles | 69072394 | 21870 | eunice | approved
      DEC-4081 | MF-8081 | Tampin Living | import | mattresses | 94042120 | 18900 | iskandar | approved
      DEC-4082 | MF-8082 | Ulinwood Home | import | wardrobes | 94035000 | 41270 | eunice | approved
      DEC-4083 | MF-8083 | Dovecote Lighting | import | ceiling lights | 94051199 | 24200 | farid | approved
      DEC-4084 | MF-8084 | Bukit Arang Auto Parts | import | brake parts | 87083090 | 63680 | iskandar | approved
      DEC-4085 | MF-8085 | Inkberry Stationers | import | colour pencils | 96091090 | 25320 | iskandar | approved
      DEC-4086 | MF-8086 | Inkberry Stationers | import | marker pens | 96082000 | 50530 | eunice | approved
      DEC-4087 | MF-8087 | Quayle Tiles | import | porcelain tiles | 69072193 | 24440 | iskandar | approved
      DEC-4088 | MF-8088 | Bukit Arang Auto Parts | import | air filters | 84213120 | 19050 | eunice | approved
      DEC-4089 | MF-8089 | Tampin Living | import | dining chairs | 94016100 | 36050 | eunice | approved
      DEC-4090 | MF-8090 | Ulinwood Home | import | study desks | 94033000 | 19680 | eunice | approved
      DEC-4091 | MF-8091 | Dovecote Lighting | import | garden lights | 94054290 | 29460 | eunice | approved
      DEC-4092 | MF-8092 | Tampin Living | import | bunk beds | 94035000 | 54560 | eunice | approved
      DEC-4093 | MF-8093 | Quayle Tiles | import | wall tiles | 69072394 | 23590 | eunice | approved
      DEC-4094 | MF-8094 | Ulinwood Home | import | bedside tables | 94035000 | 29200 | iskandar | approved
      DEC-4095 | MF-8095 | Dovecote Lighting | import | table lamps | 94052190 | 55210 | iskandar | draft
      DEC-4096 | MF-8096 | Bukit Arang Auto Parts | import | brake discs | 87083090 | 67660 | eunice | draft
      DEC-4097 | MF-8097 | Inkberry Stationers | import | 2027 diaries | 48201000 | 40520 | eunice | draft
      DEC-4098 | MF-8098 | Quayle Tiles | import | porcelain tiles | 69072193 | 20960 | eunice | draft
      DEC-4099 | MF-8099 | Tampin Living | import | shoe cabinets | 94036090 | 19160 | eunice | draft
      DEC-4044 | MF-8044 | Kopi Lantern Roasters | import | 320 bags green coffee | 09011130 | 134400 | farid | approved
      DEC-4110 | MF-8110 | Inkberry Stationers | import | copier paper | 48025690 | 22140 | eunice | approved
      DEC-4111 | MF-8111 | Ulinwood Home | import | office chairs | 94013900 | 33860 | iskandar | approved
      DEC-4112 | MF-8112 | Tampin Living | import | wall mirrors | 70099200 | 17420 | eunice | approved
      DEC-4113 | MF-8113 | Bukit Arang Auto Parts | import | alloy wheels | 87087032 | 58300 | iskandar | approved
      DEC-4114 | MF-8114 | Tampin Living | import | shopfittings and signboards | 94032090 | 46750 | eunice | approved
      DEC-4115 | MF-8115 | Quayle Tiles | import | mosaic sheets | 69073091 | 19980 | eunice | approved
      DEC-4116 | MF-8116 | Ulinwood Home | import | rugs and cushions | 57033900 | 21310 | iskandar | approved
      DEC-4117 | MF-8117 | Inkberry Stationers | import | whiteboards | 96100090 | 15660 | eunice | approved
      DEC-4120 | MF-8120 | Tampin Living | import | rattan chairs | 94015300 | 27640 | eunice | approved
      DEC-4141 | MF-8141 | Hock Guan Heng Provisions | import | frozen prawns | 03061721 | 148200 | farid | approved
      DEC-4142 | MF-8142 | Hock Guan Heng Provisions | import | rice vermicelli | 19021920 | 24900 | farid | approved
      DEC-4143 | MF-8143 | Hock Guan Heng Provisions | import | canned lychees | 20089910 | 33750 | farid | approved
      DEC-4150 | MF-8150 | Dovecote Lighting | import | downlights | 94051199 | 29380 | eunice | approved
      DEC-4151 | MF-8151 | Dovecote Lighting | import | pendant lamps | 94051199 | 74100 | eunice | approved
      DEC-4160 | MF-8160 | Tampin Living | import | dining tables | 94036090 | 43420 | farid | draft
      DEC-4161 | MF-8161 | Tampin Living | import | bookcases | 94036090 | 30160 | farid | draft
      DEC-4163 | MF-8163 | Ulinwood Home | import | modular sofas | 94016100 | 51870 | farid | draft
      DEC-4170 | MF-8170 | Meridew Trading | transhipment | brass valves | 84818099 | 53690 | farid | approved
      DEC-4175 | MF-8175 | Voltrella Mobility | import | 800 bicycle frames | 87149199 | 62400 | farid | draft
      DEC-4180 | MF-8180 | Aldermoor Instruments | export | 4 TC-40 and 2 TC-90 thermal cameras | 85258990 | 89000 | farid | draft
      DEC-4184 | MF-8185 | Corvina Cellars | warehouse entry | 300 cases red wine | 22042111 | 54000 | farid | approved
      DEC-4185 | MF-8185 | Corvina Cellars | duty payment | 120 cases red wine | 22042111 | 21600 | farid | approved
      DEC-4190 | MF-8190 | Orsena General Trading | import | steel fasteners | 73181510 | 38900 | farid | draft
      DEC-4195 | MF-8195 | Penaga Polimer | import | 20 pallets PP resin | 39021040 | 33000 | farid | approved
      DEC-4196 | MF-8196 | Penaga Polimer | import | 20 pallets PP resin | 39021040 | 33000 | farid | draft
  - table: invoices
    rows: |
      id | customer | details | amount | issued | due | contact | status
      INV-6200 | Tampin Living | MF-8050 freight and local charges | 4515 | 2026-06-04 | 2026-07-04 | pauline | paid
      INV-6201 | Quayle Tiles | MF-8051 freight and local charges | 1685 | 2026-06-05 | 2026-07-05 | josephine | paid
      INV-6202 | Bukit Arang Auto Parts | MF-8052 freight and local charges | 1745 | 2026-06-08 | 2026-07-08 | stanley | paid
      INV-6203 | Inkberry Stationers | MF-8053 freight and local charges | 1530 | 2026-06-09 | 2026-07-09 | mohan | paid
      INV-6204 | Ulinwood Home | MF-8054 freight and local charges | 2370 | 2026-06-10 | 2026-07-10 | derrick | paid
      INV-6205 | Tampin Living | MF-8055 freight and local charges | 4935 | 2026-06-12 | 2026-07-12 | pauline | paid
      INV-6206 | Dovecote Lighting | MF-8056 freight and local charges | 2385 | 2026-06-15 | 2026-07-15 | gavin | paid
      INV-6207 | Quayle Tiles | MF-8057 freight and local charges | 1550 | 2026-06-16 | 2026-07-16 | josephine | paid
      INV-6208 | Dovecote Lighting | MF-8058 freight and local charges | 2730 | 2026-06-17 | 2026-07-17 | gavin | paid
      INV-6209 | Bukit Arang Auto Parts | MF-8059 freight and local charges | 1745 | 2026-06-19 | 2026-07-19 | stanley | paid
      INV-6210 | Inkberry Stationers | MF-8060 freight and local charges | 1510 | 2026-06-22 | 2026-07-22 | mohan | paid
      INV-6211 | Ulinwood Home | MF-8061 freight and local charges | 2660 | 2026-06-22 | 2026-07-22 | derrick | paid
      INV-6212 | Quayle Tiles | MF-8062 freight and local charges | 1430 | 2026-06-24 | 2026-07-24 | josephine | paid
      INV-6213 | Tampin Living | MF-8063 freight and local charges | 2675 | 2026-06-26 | 2026-07-26 | pauline | paid
      INV-6214 | Ulinwood Home | MF-8064 freight and local charges | 2310 | 2026-06-29 | 2026-07-29 | derrick | paid
      INV-6215 | Bukit Arang Auto Parts | MF-8065 freight and local charges | 1495 | 2026-06-29 | 2026-07-29 | stanley | paid
      INV-6216 | Inkberry Stationers | MF-8066 freight and local charges | 1465 | 2026-07-01 | 2026-07-31 | mohan | paid
      INV-6217 | Dovecote Lighting | MF-8067 freight and local charges | 2555 | 2026-07-03 | 2026-08-02 | gavin | open
      INV-6218 | Inkberry Stationers | MF-8068 freight and local charges | 1870 | 2026-07-06 | 2026-08-05 | mohan | paid
      INV-6219 | Quayle Tiles | MF-8069 freight and local charges | 1745 | 2026-07-06 | 2026-08-05 | josephine | paid
      INV-6220 | Tampin Living | MF-8070 freight and local charges | 4045 | 2026-07-08 | 2026-08-07 | pauline | paid
      INV-6221 | Tampin Living | MF-8071 freight and local charges | 4675 | 2026-07-10 | 2026-08-09 | pauline | paid
      INV-6222 | Bukit Arang Auto Parts | MF-8072 freight and local charges | 1770 | 2026-07-13 | 2026-08-12 | stanley | open
      INV-6223 | Dovecote Lighting | MF-8073 freight and local charges | 2270 | 2026-07-13 | 2026-08-12 | gavin | open
      INV-6224 | Ulinwood Home | MF-8074 freight and local charges | 2055 | 2026-07-15 | 2026-08-14 | derrick | paid
      INV-6225 | Quayle Tiles | MF-8075 freight and local charges | 1715 | 2026-07-17 | 2026-08-16 | josephine | paid
      INV-6226 | Ulinwood Home | MF-8076 freight and local charges | 2255 | 2026-07-20 | 2026-08-19 | derrick | open
      INV-6227 | Inkberry Stationers | MF-8077 freight and local charges | 1755 | 2026-07-20 | 2026-08-19 | mohan | open
      INV-6228 | Dovecote Lighting | MF-8078 freight and local charges | 2570 | 2026-07-22 | 2026-08-21 | gavin | open
      INV-6229 | Bukit Arang Auto Parts | MF-8079 freight and local charges | 1435 | 2026-07-23 | 2026-08-22 | stanley | open
      INV-6230 | Quayle Tiles | MF-8080 freight and local charges | 1555 | 2026-07-27 | 2026-08-26 | josephine | open
      INV-6231 | Tampin Living | MF-8081 freight and local charges | 2605 | 2026-07-27 | 2026-08-26 | pauline | open
      INV-6232 | Ulinwood Home | MF-8082 freight and local charges | 2525 | 2026-07-31 | 2026-08-30 | derrick | open
      INV-6233 | Dovecote Lighting | MF-8083 freight and local charges | 2450 | 2026-07-30 | 2026-08-29 | gavin | open
      INV-6234 | Bukit Arang Auto Parts | MF-8084 freight and local charges | 1715 | 2026-08-03 | 2026-09-02 | stanley | open
      INV-6235 | Inkberry Stationers | MF-8085 freight and local charges | 1860 | 2026-08-03 | 2026-09-02 | mohan | open
      INV-6236 | Inkberry Stationers | MF-8086 freight and local charges | 1835 | 2026-08-04 | 2026-09-03 | mohan | open
      INV-6237 | Quayle Tiles | MF-8087 freight and local charges | 1635 | 2026-08-06 | 2026-09-05 | josephine | open
      INV-6238 | Bukit Arang Auto Parts | MF-8088 freight and local charges | 1515 | 2026-08-11 | 2026-09-10 | stanley | open
      INV-6239 | Tampin Living | MF-8089 freight and local charges | 2735 | 2026-08-11 | 2026-09-10 | pauline | open
      INV-6240 | Ulinwood Home | MF-8090 freight and local charges | 2310 | 2026-08-11 | 2026-09-10 | derrick | open
      INV-6241 | Dovecote Lighting | MF-8091 freight and local charges | 2070 | 2026-08-13 | 2026-09-12 | gavin | open
      INV-6090 | Tanjong Rhu Giftware | Storage, January | 640 | 2026-02-02 | 2026-03-04 |  | open
      INV-6091 | Tanjong Rhu Giftware | Freight and GST advanced, January | 4920 | 2026-02-02 | 2026-03-04 |  | open
      INV-6101 | Hock Guan Heng Provisions | April shipments and GST advanced | 18400 | 2026-04-30 | 2026-05-30 | serene | open
      INV-6102 | Hock Guan Heng Provisions | May shipments, first half | 14250 | 2026-05-15 | 2026-06-14 | serene | paid
      INV-6103 | Hock Guan Heng Provisions | May shipments, second half | 16900 | 2026-05-29 | 2026-06-28 | serene | open
      INV-6104 | Hock Guan Heng Provisions | June shipments | 11650 | 2026-06-30 | 2026-07-30 | serene | open
      INV-6110 | Kopi Lantern Roasters | MF-8044 freight, unstuffing and storage | 3860 | 2026-06-26 | 2026-07-10 | meiyin | open
      INV-6120 | Quayle Tiles | May shipments | 7480 | 2026-05-29 | 2026-06-28 | josephine | paid
      INV-6130 | Ulinwood Home | MF-8064 extras: detention 720, haulage 840, unstuffing 350 | 1910 | 2026-07-10 | 2026-08-09 | derrick | open
      INV-6140 | Inkberry Stationers | May LCL shipments | 2315 | 2026-05-29 | 2026-06-28 | mohan | open
      INV-6145 | Bukit Arang Auto Parts | MF-8031 freight and port storage | 3175 | 2026-05-26 | 2026-06-25 | stanley | open
      INV-6150 | Corvina Cellars | Licensed store, July | 585 | 2026-07-31 | 2026-08-30 | lucien | open
      INV-6155 | Penaga Polimer | July lorries, 4 trips | 2720 | 2026-07-31 | 2026-08-30 | salmah | open
      INV-6160 | Meridew Trading | June shipment and switch fee | 2960 | 2026-06-30 | 2026-07-30 | anand | paid
  - table: accounts
    rows: |
      id | customer | limit | terms_days | account_manager | status
      AC-11 | Tampin Living | 120000 | 30 | desmond | active
      AC-12 | Ulinwood Home | 80000 | 30 | desmond | active
      AC-13 | Hock Guan Heng Provisions | 50000 | 30 | desmond | stopped
      AC-14 | Dovecote Lighting | 30000 | 30 | jocelyn | active
      AC-15 | Meridew Trading | 20000 | 30 | desmond | active
      AC-16 | Voltrella Mobility | 40000 | 30 | jocelyn | active
      AC-17 | Aldermoor Instruments | 25000 | 30 | adeline | active
      AC-18 | Corvina Cellars | 15000 | 30 | firdaus | active
      AC-19 | Orsena General Trading | 5000 | 7 | firdaus | active
      AC-20 | Kopi Lantern Roasters | 10000 | 14 | desmond | active
      AC-21 | Penaga Polimer | 15000 | 30 | firdaus | active
      AC-22 | Quayle Tiles | 30000 | 30 | adeline | active
      AC-23 | Inkberry Stationers | 15000 | 30 | jocelyn | active
      AC-24 | Bukit Arang Auto Parts | 20000 | 30 | desmond | active
      AC-25 | Tanjong Rhu Giftware | 6000 | 30 | adeline | stopped
  - table: refunds
    rows: |
      id | customer | reason | amount | pay_to | status
      RF-701 | Corvina Cellars | Container deposit | 500 | Straits Harbour Bank ending 2207 | paid
      RF-702 | Aldermoor Instruments | Air freight reweighed | 312 | Raffia Bank ending 8840 | paid
      RF-703 | Penaga Polimer | Waiting time billed twice | 160 | Bank Selatan ending 5512 | approved
      RF-704 | Quayle Tiles | INV-6120 paid twice | 7480 | Eastmere Digital Bank ending 9036 | approved
      RF-705 | Voltrella Mobility | Container deposit | 1000 | Raffia Bank ending 3371 | approved
      RF-706 | Penaga Polimer | Security deposit | 3000 | Bank Selatan ending 5512 | approved
  - table: sell_rates
    rows: |
      id | origin | box | applies_to | usd | valid_from | valid_to | status
      SR-200 | Ningbo | 20GP | Tariff | 690 | 2026-08-01 | 2026-08-31 | published
      SR-201 | Ningbo | 40HC | Tariff | 1180 | 2026-08-01 | 2026-08-31 | published
      SR-202 | Shanghai | 20GP | Tariff | 705 | 2026-08-01 | 2026-08-31 | published
      SR-203 | Shanghai | 40HC | Tariff | 1210 | 2026-08-01 | 2026-08-31 | published
      SR-204 | Shekou | 20GP | Tariff | 630 | 2026-08-01 | 2026-08-31 | published
      SR-205 | Shekou | 40HC | Tariff | 1090 | 2026-08-01 | 2026-08-31 | published
      SR-206 | Qingdao | 20GP | Tariff | 780 | 2026-08-01 | 2026-08-31 | published
      SR-207 | Qingdao | 40HC | Tariff | 1330 | 2026-08-01 | 2026-08-31 | published
      SR-208 | Ho Chi Minh | 20GP | Tariff | 440 | 2026-08-01 | 2026-08-31 | published
      SR-209 | Ho Chi Minh | 40HC | Tariff | 760 | 2026-08-01 | 2026-08-31 | published
      SR-210 | Laem Chabang | 20GP | Tariff | 460 | 2026-08-01 | 2026-08-31 | published
      SR-211 | Laem Chabang | 40HC | Tariff | 790 | 2026-08-01 | 2026-08-31 | published
      SR-212 | Jakarta | 20GP | Tariff | 410 | 2026-08-01 | 2026-08-31 | published
      SR-213 | Jakarta | 40HC | Tariff | 700 | 2026-08-01 | 2026-08-31 | published
      SR-214 | Chennai | 20GP | Tariff | 660 | 2026-08-01 | 2026-08-31 | published
      SR-215 | Chennai | 40HC | Tariff | 1140 | 2026-08-01 | 2026-08-31 | published
      SR-250 | Haiphong | 20GP | Tariff | 520 | 2026-08-18 | 2026-08-31 | draft
      SR-251 | Haiphong | 40HC | Tariff | 890 | 2026-08-18 | 2026-08-31 | draft
  - table: sell_rates
    holds: [september-rates]
    storyline: september-tariff
    rows: |
      id | origin | box | applies_to | usd | valid_from | valid_to | status
      SR-216 | Ningbo | 20GP | Tariff | 850 | 2026-09-01 | 2026-09-30 | draft
      SR-217 | Ningbo | 40HC | Tariff | 1465 | 2026-09-01 | 2026-09-30 | draft
      SR-218 | Shanghai | 20GP | Tariff | 870 | 2026-09-01 | 2026-09-30 | draft
      SR-219 | Shanghai | 40HC | Tariff | 1495 | 2026-09-01 | 2026-09-30 | draft
      SR-220 | Shekou | 20GP | Tariff | 785 | 2026-09-01 | 2026-09-30 | draft
      SR-221 | Shekou | 40HC | Tariff | 1355 | 2026-09-01 | 2026-09-30 | draft
      SR-222 | Qingdao | 20GP | Tariff | 920 | 2026-09-01 | 2026-09-30 | draft
      SR-223 | Qingdao | 40HC | Tariff | 1580 | 2026-09-01 | 2026-09-30 | draft
      SR-224 | Ho Chi Minh | 20GP | Tariff | 495 | 2026-09-01 | 2026-09-30 | draft
      SR-225 | Ho Chi Minh | 40HC | Tariff | 860 | 2026-09-01 | 2026-09-30 | draft
      SR-226 | Laem Chabang | 20GP | Tariff | 510 | 2026-09-01 | 2026-09-30 | draft
      SR-227 | Laem Chabang | 40HC | Tariff | 880 | 2026-09-01 | 2026-09-30 | draft
      SR-228 | Jakarta | 20GP | Tariff | 445 | 2026-09-01 | 2026-09-30 | draft
      SR-229 | Jakarta | 40HC | Tariff | 765 | 2026-09-01 | 2026-09-30 | draft
      SR-230 | Chennai | 20GP | Tariff | 715 | 2026-09-01 | 2026-09-30 | draft
      SR-231 | Chennai | 40HC | Tariff | 715 | 2026-09-01 | 2026-09-30 | draft
  - table: sell_rates
    holds: [tampin-rate]
    storyline: tampin-renewal
    rows: |
      id | origin | box | applies_to | usd | valid_from | valid_to | status
      SR-240 | Shekou | 40HC | Tampin Living | 1015 | 2026-04-01 | 2026-09-30 | published
  - table: sell_rates
    holds: [ulinwood-rate]
    storyline: ulinwood-contract
    rows: |
      id | origin | box | applies_to | usd | valid_from | valid_to | status
      SR-241 | Shekou | 40HC | Ulinwood Home | 935 | 2026-07-01 | 2026-12-31 | published
  - table: buy_rates
    holds: [egret-buy-rates]
    storyline: carrier-contracts
    rows: |
      id | carrier | origin | box | usd | valid_to | status
      BR-301 | Pacific Egret | Ningbo | 20GP | 488 | 2026-12-31 | accepted
      BR-302 | Pacific Egret | Ningbo | 40HC | 842 | 2026-12-31 | accepted
      BR-303 | Pacific Egret | Shanghai | 20GP | 502 | 2026-12-31 | accepted
      BR-304 | Pacific Egret | Shanghai | 40HC | 866 | 2026-12-31 | accepted
      BR-305 | Pacific Egret | Shekou | 20GP | 446 | 2026-12-31 | accepted
      BR-306 | Pacific Egret | Shekou | 40HC | 768 | 2026-12-31 | accepted
      BR-307 | Pacific Egret | Qingdao | 20GP | 571 | 2026-12-31 | accepted
      BR-308 | Pacific Egret | Qingdao | 40HC | 984 | 2026-12-31 | accepted
      BR-309 | Pacific Egret | Ho Chi Minh | 20GP | 318 | 2026-12-31 | accepted
      BR-310 | Pacific Egret | Ho Chi Minh | 40HC | 552 | 2026-12-31 | accepted
      BR-311 | Pacific Egret | Laem Chabang | 20GP | 334 | 2026-12-31 | accepted
      BR-312 | Pacific Egret | Laem Chabang | 40HC | 577 | 2026-12-31 | accepted
  - table: buy_rates
    storyline: carrier-contracts
    rows: |
      id | carrier | origin | box | usd | valid_to | status
      BR-319 | Norvikka | Chennai | 40HC | 905 | 2026-12-31 | offered
      BR-320 | Norvikka | Jakarta | 40HC | 515 | 2026-12-31 | offered
      BR-321 | Norvikka | Ningbo | 40HC | 799 | 2026-12-31 | offered
      BR-322 | Norvikka | Haiphong | 40HC | 655 | 2026-09-30 | accepted
      BR-323 | Norvikka | Haiphong | 20GP | 382 | 2026-09-30 | accepted
  - file: Tariffs/Import tariff 2607.xlsx
    by: joel
    at: 2026-06-22 11:10
    sheets:
      - name: FCL to Singapore
        rows: |
          Origin | 20GP USD | 40HC USD | Valid
          Ningbo | 660 | 1130 | 1 to 31 July
          Shanghai | 675 | 1160 | 1 to 31 July
          Shekou | 600 | 1040 | 1 to 31 July
          Qingdao | 750 | 1280 | 1 to 31 July
          Ho Chi Minh | 410 | 710 | 1 to 31 July
          Laem Chabang | 430 | 740 | 1 to 31 July
          Jakarta | 380 | 650 | 1 to 31 July
          Chennai | 630 | 1090 | 1 to 31 July
  - file: Tariffs/Import tariff 2608.xlsx
    by: joel
    at: 2026-07-16 16:20
    storyline: september-tariff
    sheets:
      - name: FCL to Singapore
        rows: |
          Origin | 20GP USD | 40HC USD | Valid
          Ningbo | 690 | 1180 | 1 to 31 August
          Shanghai | 705 | 1210 | 1 to 31 August
          Shekou | 630 | 1090 | 1 to 31 August
          Qingdao | 780 | 1330 | 1 to 31 August
          Ho Chi Minh | 440 | 760 | 1 to 31 August
          Laem Chabang | 460 | 790 | 1 to 31 August
          Jakarta | 410 | 700 | 1 to 31 August
          Chennai | 660 | 1140 | 1 to 31 August
  - file: Tariffs/Import tariff 2609.xlsx
    by: joel
    at: 2026-08-12 15:05
    holds: [september-rates]
    storyline: september-tariff
    sheets:
      - name: FCL to Singapore
        rows: |
          Origin | 20GP USD | 40HC USD | Valid
          Ningbo | 850 | 1465 | 1 to 30 September
          Shanghai | 870 | 1495 | 1 to 30 September
          Shekou | 785 | 1355 | 1 to 30 September
          Qingdao | 920 | 1580 | 1 to 30 September
          Ho Chi Minh | 495 | 860 | 1 to 30 September
          Laem Chabang | 510 | 880 | 1 to 30 September
          Jakarta | 445 | 765 | 1 to 30 September
          Chennai | 715 | 1240 | 1 to 30 September
  - file: Finance/Ageing/Ageing 14 Aug 2026.xlsx
    by: kavitha
    at: 2026-08-14 17:20
    storyline: collections
    sheets:
      - name: Open invoices
        rows: |
          Customer | Invoice | Due | Days overdue | SGD
          Bukit Arang Auto Parts | INV-6145 | 2026-06-25 | 50 | 3175
          Bukit Arang Auto Parts | INV-6222 | 2026-08-12 | 2 | 1770
          Bukit Arang Auto Parts | INV-6229 | 2026-08-22 | 0 | 1435
          Bukit Arang Auto Parts | INV-6234 | 2026-09-02 | 0 | 1715
          Bukit Arang Auto Parts | INV-6238 | 2026-09-10 | 0 | 1515
          Corvina Cellars | INV-6150 | 2026-08-30 | 0 | 585
          Dovecote Lighting | INV-6217 | 2026-08-02 | 12 | 2555
          Dovecote Lighting | INV-6223 | 2026-08-12 | 2 | 2270
          Dovecote Lighting | INV-6228 | 2026-08-21 | 0 | 2570
          Dovecote Lighting | INV-6233 | 2026-08-29 | 0 | 2450
          Dovecote Lighting | INV-6241 | 2026-09-12 | 0 | 2070
          Hock Guan Heng Provisions | INV-6101 | 2026-05-30 | 76 | 18400
          Hock Guan Heng Provisions | INV-6103 | 2026-06-28 | 47 | 16900
          Hock Guan Heng Provisions | INV-6104 | 2026-07-30 | 15 | 11650
          Inkberry Stationers | INV-6140 | 2026-06-28 | 47 | 2315
          Inkberry Stationers | INV-6227 | 2026-08-19 | 0 | 1755
          Inkberry Stationers | INV-6235 | 2026-09-02 | 0 | 1860
          Inkberry Stationers | INV-6236 | 2026-09-03 | 0 | 1835
          Kopi Lantern Roasters | INV-6110 | 2026-07-10 | 35 | 3860
          Penaga Polimer | INV-6155 | 2026-08-30 | 0 | 2720
          Quayle Tiles | INV-6230 | 2026-08-26 | 0 | 1555
          Quayle Tiles | INV-6237 | 2026-09-05 | 0 | 1635
          Tampin Living | INV-6231 | 2026-08-26 | 0 | 2605
          Tampin Living | INV-6239 | 2026-09-10 | 0 | 2735
          Tanjong Rhu Giftware | INV-6090 | 2026-03-04 | 163 | 640
          Tanjong Rhu Giftware | INV-6091 | 2026-03-04 | 163 | 4920
          Ulinwood Home | INV-6130 | 2026-08-09 | 5 | 1910
          Ulinwood Home | INV-6226 | 2026-08-19 | 0 | 2255
          Ulinwood Home | INV-6232 | 2026-08-30 | 0 | 2525
          Ulinwood Home | INV-6240 | 2026-09-10 | 0 | 2310
          Total |  |  |  | 106495
  - file: Operations/Reports/July deliveries.xlsx
    by: huiling
    at: 2026-08-05 10:15
    sheets:
      - name: July
        rows: |
          Job | Customer | Lane | Cargo | Arrived
          MF-8067 | Dovecote Lighting | Ningbo - Singapore | 1x40HC track lights | 2026-07-01
          MF-8068 | Inkberry Stationers | Ningbo - Singapore | 1x20GP envelopes | 2026-07-02
          MF-8069 | Quayle Tiles | Shekou - Singapore | 1x20GP wall tiles | 2026-07-04
          MF-8070 | Tampin Living | Shekou - Singapore | 2x40HC sideboards | 2026-07-06
          MF-8071 | Tampin Living | Shekou - Singapore | 2x40HC bar stools | 2026-07-08
          MF-8072 | Bukit Arang Auto Parts | Laem Chabang - Singapore | 1x20GP clutch plates | 2026-07-09
          MF-8073 | Dovecote Lighting | Ningbo - Singapore | 1x40HC wall lights | 2026-07-11
          MF-8074 | Ulinwood Home | Shekou - Singapore | 1x40HC coffee tables | 2026-07-13
          MF-8075 | Quayle Tiles | Shekou - Singapore | 1x20GP porcelain tiles | 2026-07-15
          MF-8076 | Ulinwood Home | Shekou - Singapore | 1x40HC armchairs | 2026-07-16
          MF-8077 | Inkberry Stationers | Ningbo - Singapore | 1x20GP exercise books | 2026-07-18
          MF-8078 | Dovecote Lighting | Ningbo - Singapore | 1x40HC floor lamps | 2026-07-20
          MF-8079 | Bukit Arang Auto Parts | Laem Chabang - Singapore | 1x20GP wiper blades | 2026-07-21
          MF-8080 | Quayle Tiles | Shekou - Singapore | 1x20GP wall tiles | 2026-07-23
          MF-8081 | Tampin Living | Shekou - Singapore | 1x40HC mattresses | 2026-07-25
          MF-8082 | Ulinwood Home | Shekou - Singapore | 1x40HC wardrobes | 2026-07-27
          MF-8083 | Dovecote Lighting | Ningbo - Singapore | 1x40HC ceiling lights | 2026-07-28
          MF-8084 | Bukit Arang Auto Parts | Laem Chabang - Singapore | 1x20GP brake parts | 2026-07-30
  - file: Customers/Tampin Living/Shipments June-July.xlsx
    by: huiling
    at: 2026-08-05 10:40
    sheets:
      - name: Shekou
        rows: |
          Job | Vessel | Cargo | Arrived
          MF-8050 | Egret Kapur 020S | 2x40HC dining chairs | 2026-06-02
          MF-8055 | Egret Ramin 073S | 2x40HC bed frames | 2026-06-10
          MF-8063 | Egret Ramin 074S | 1x40HC TV consoles | 2026-06-24
          MF-8070 | Egret Resak 013S | 2x40HC sideboards | 2026-07-06
          MF-8071 | Egret Ramin 075S | 2x40HC bar stools | 2026-07-08
          MF-8081 | Egret Kapur 024S | 1x40HC mattresses | 2026-07-25
  - file: Customers/Ulinwood Home/Shipments June-July.xlsx
    by: huiling
    at: 2026-08-05 10:55
    sheets:
      - name: Shekou
        rows: |
          Job | Vessel | Cargo | Arrived
          MF-8054 | Egret Resak 011S | 1x40HC fabric sofas | 2026-06-08
          MF-8061 | Egret Nyatoh 045S | 1x40HC wardrobes | 2026-06-20
          MF-8064 | Egret Kapur 022S | 1x40HC leather sofas | 2026-06-26
          MF-8074 | Egret Kapur 023S | 1x40HC coffee tables | 2026-07-13
          MF-8076 | Egret Resak 014S | 1x40HC armchairs | 2026-07-16
          MF-8082 | Egret Nyatoh 048S | 1x40HC wardrobes | 2026-07-27
