canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17

records:
  - table: shops
    rows: |
      id | name | area_manager | floor_m2 | opened | kind
      S01 | Omiya | noguchi | 3800 | 1974 | direct
      S02 | Kawagoe | noguchi | 3110 | 2006 | direct
      S03 | Kashiwa | noguchi | 1940 | 2017 | direct
      S04 | Ageo | noguchi | 2570 | 1994 | direct
      S05 | Koshigaya | noguchi | 3300 | 2005 | direct
      S06 | Tokorozawa | noguchi | 2130 | 2016 | direct
      S07 | Kumagaya | noguchi | 2760 | 1988 | direct
      S08 | Kasukabe | noguchi | 3490 | 2004 | direct
      S09 | Kuki | noguchi | 2320 | 2024 | direct
      S10 | Sayama | noguchi | 2950 | 1992 | direct
      S11 | Funabashi | noguchi | 1780 | 2003 | direct
      S12 | Narita | noguchi | 2510 | 2014 | direct
      S13 | Kisarazu | noguchi | 3240 | 1991 | direct
      S14 | Noda | noguchi | 1970 | 2002 | direct
      S15 | Ichihara | noguchi | 2700 | 2013 | direct
      S16 | Sakura | noguchi | 3430 | 1990 | direct
      S17 | Choshi | noguchi | 2160 | 2001 | direct
      S18 | Mobara | noguchi | 2890 | 2012 | direct
      S19 | Mito | senda | 1720 | 1989 | direct
      S20 | Tsukuba | senda | 2350 | 2025 | direct
      S21 | Hitachi | senda | 3080 | 2011 | direct
      S22 | Tsuchiura | senda | 1910 | 1988 | direct
      S23 | Koga | senda | 2640 | 1999 | direct
      S24 | Kitaibaraki | senda | 3270 | 2010 | direct
      S25 | Utsunomiya | senda | 2100 | 1987 | direct
      S26 | Oyama | senda | 2830 | 1998 | direct
      S27 | Sano | senda | 3460 | 2009 | direct
      S28 | Ashikaga | senda | 2290 | 1992 | direct
      S29 | Kanuma | senda | 3020 | 1997 | direct
      S30 | Nasushiobara | senda | 1750 | 2008 | direct
      S31 | Koriyama | senda | 2480 | 1985 | direct
      S32 | Fukushima | senda | 3210 | 1996 | direct
      S33 | Iwaki | senda | 2040 | 2007 | direct
      S34 | Shirakawa | senda | 2670 | 1984 | direct
      S35 | Takasaki | uchiumi | 3400 | 1995 | direct
      S36 | Isesaki | uchiumi | 2230 | 2006 | direct
      S37 | Maebashi | uchiumi | 2860 | 2017 | direct
      S38 | Ota | uchiumi | 1690 | 1994 | direct
      S39 | Kiryu | uchiumi | 2420 | 2005 | direct
      S40 | Tatebayashi | uchiumi | 3050 | 2016 | direct
      S41 | Numata | uchiumi | 1880 | 1993 | direct
      S42 | Fujioka | uchiumi | 2610 | 2004 | direct
      S43 | Shibukawa | uchiumi | 3340 | 2015 | direct
      S44 | Kofu | uchiumi | 2070 | 2023 | direct
      S45 | Nagano | uchiumi | 2800 | 2003 | franchise
      S46 | Matsumoto | uchiumi | 3530 | 2014 | franchise
      S47 | Ueda | uchiumi | 2260 | 1991 | franchise
      S48 | Saku | uchiumi | 2990 | 2002 | franchise
  - table: suppliers
    storyline: pans
    holds: [tsubakuro-terms]
    rows: |
      id | name | buyer | contact | payment | rebate | subcontractor | status
      SU-01 | Tsubakuro Metalworks | kuwabara | hokari | End of next month | 4.5% | no | active
  - table: suppliers
    rows: |
      id | name | buyer | contact | payment | rebate | subcontractor | status
      SU-02 | Ibuki Cookware | kuwabara | makabe | | | no | candidate
      SU-03 | Kanoha Denki | kuwabara | mase | End of next month | 2% | no | active
      SU-04 | Oribeya Trading | kuwabara | danno | 20th of next month | 1.5% | no | active
      SU-05 | Minamo Glass | kuwabara | seo | 30 days from receipt | None | yes | active
      SU-06 | Shiranui Towel | kuwabara | ochi | 30 days from receipt | None | yes | active
      SU-07 | Kogarashi Foods | ide | nasu | End of next month | 1% | no | active
      SU-08 | Hinoki Kobo | kuwabara | | 30 days from receipt | None | yes | active
      SU-09 | Nanyo Import | tsuji | | End of next month | 2% | no | active
      SU-10 | Sakaki Plastics | shinohara | | End of next month | 3% | no | active
      SU-11 | Hatsukari Tea | ide | | 30 days from receipt | None | yes | active
      SU-12 | Suzukaze Bedding | shinohara | | End of next month | 2.5% | no | active
      SU-13 | Akatsuchi Kiln | hatano | | 30 days from receipt | None | yes | active
      SU-14 | Takekago Works | kuwabara | | 30 days from receipt | None | yes | dormant
  - table: items
    rows: |
      id | name | supplier | price | buyer | status
      FP-20 | Frying pan 20 cm | Tsubakuro Metalworks | 1990 | kuwabara | on sale
      FP-26 | Frying pan 26 cm | Tsubakuro Metalworks | 2490 | kuwabara | on sale
      SA-18 | Saucepan 18 cm | Tsubakuro Metalworks | 2290 | kuwabara | on sale
      KN-SAN | Santoku knife | Tsubakuro Metalworks | 2990 | kuwabara | on sale
      KT-210 | Yuge electric kettle 1.0 L | Kanoha Denki | 3990 | kuwabara | stopped
      KT-120 | Yuge electric kettle 0.6 L | Kanoha Denki | 2990 | kuwabara | on sale
      TS-2 | Oven toaster | Kanoha Denki | 4990 | kuwabara | on sale
      BT-350 | Steel bottle 350 ml | Oribeya Trading | 1490 | kuwabara | on sale
      BT-500 | Steel bottle 500 ml | Oribeya Trading | 1690 | kuwabara | on sale
      BT-GSK | Spare bottle gasket | Oribeya Trading | 190 | kuwabara | on sale
      IC-SHV | Shaved ice maker | Oribeya Trading | 2290 | kuwabara | on sale
      LB-BEN | Two-tier lunch box | Oribeya Trading | 1290 | kuwabara | on sale
      DN-IH | Earthenware pot for induction | Oribeya Trading | 3490 | kuwabara | planned
      GJ-500 | Glass jar 500 ml | Minamo Glass | 790 | kuwabara | on sale
      GJ-1000 | Glass jar 1 L | Minamo Glass | 990 | kuwabara | on sale
      CB-HIN | Hinoki board | Hinoki Kobo | 1790 | kuwabara | on sale
      SM-21 | Bamboo steamer 21 cm | Takekago Works | 1990 | kuwabara | discontinued
      PL-Y | Peeler | Nanyo Import | 490 | kuwabara | on sale
      TW-BATH | Bath towel | Shiranui Towel | 1490 | kuwabara | on sale
      TW-FACE | Face towel | Shiranui Towel | 590 | kuwabara | on sale
      DR-SES | Roast sesame dressing 300 ml | Kogarashi Foods | 398 | ide | on sale
      DR-ONI | Onion dressing 300 ml | Kogarashi Foods | 398 | ide | on sale
      PN-YUZ | Yuzu ponzu 360 ml | Kogarashi Foods | 428 | ide | planned
      SO-720 | Somen 720 g | Kogarashi Foods | 498 | ide | on sale
      MK-CAN | Canned mackerel in miso | Kogarashi Foods | 248 | ide | on sale
      TE-BAR | Barley tea 52 bags | Hatsukari Tea | 298 | ide | on sale
      TE-SEN | Sencha 100 g | Hatsukari Tea | 698 | ide | on sale
      SP-SET | Kitchen sponges (five) | Nanyo Import | 199 | tsuji | on sale
      CL-KIT | Kitchen cloths (three) | Nanyo Import | 399 | tsuji | on sale
      DY-RCK | Indoor drying rack | Nanyo Import | 2990 | tsuji | on sale
      ST-BOX | Stacking box M | Sakaki Plastics | 890 | shinohara | on sale
      ST-BXL | Stacking box L | Sakaki Plastics | 1290 | shinohara | on sale
      BD-COOL | Cool-touch bed pad | Suzukaze Bedding | 2490 | shinohara | on sale
      BD-QLT | Summer quilt | Suzukaze Bedding | 3990 | shinohara | on sale
      RB-12 | Rice bowl 12 cm | Akatsuchi Kiln | 590 | hatano | on sale
      PT-21 | Plate 21 cm | Akatsuchi Kiln | 890 | hatano | on sale
  - table: orders
    rows: |
      id | supplier | item | quantity | amount | delivery | ringi | buyer | contact | status
      PO-7701 | SU-05 | GJ-1000 | 4800 | 2448000 | 2026-04-17 |  | kuwabara | seo | received
      PO-7702 | SU-04 | BT-500 | 3600 | 2808000 | 2026-04-22 |  | kuwabara | danno | received
      PO-7703 | SU-07 | DR-SES | 3600 | 738000 | 2026-04-15 |  | ide | nasu | received
      PO-7704 | SU-06 | TW-BATH | 4000 | 2880000 | 2026-04-24 |  | sakuma | ochi | received
      PO-7705 | SU-08 | CB-HIN | 1500 | 1275000 | 2026-04-28 |  | kuwabara |  | received
      PO-7706 | SU-12 | BD-COOL | 2400 | 2616000 | 2026-05-08 |  | sakuma |  | received
      PO-7707 | SU-04 | IC-SHV | 2400 | 2640000 | 2026-05-12 |  | kuwabara | danno | received
      PO-7708 | SU-01 | FP-20 | 2400 | 2232000 | 2026-05-14 |  | kuwabara | hokari | received
      PO-7709 | SU-11 | TE-BAR | 12000 | 1920000 | 2026-05-15 |  | ide |  | received
      PO-7710 | SU-06 | TW-FACE | 6000 | 1620000 | 2026-05-22 |  | sakuma | ochi | received
      PO-7711 | SU-07 | DR-SES | 4800 | 984000 | 2026-05-25 |  | ide | nasu | received
      PO-7713 | SU-10 | ST-BOX | 5000 | 1800000 | 2026-05-29 |  | shinohara |  | received
      PO-7714 | SU-05 | GJ-500 | 4800 | 1785600 | 2026-06-02 |  | kuwabara | seo | received
      PO-7715 | SU-05 | GJ-1000 | 3600 | 1699200 | 2026-06-02 |  | kuwabara | seo | received
      PO-7716 | SU-07 | SO-720 | 9000 | 2610000 | 2026-06-04 |  | ide | nasu | received
      PO-7717 | SU-09 | DY-RCK | 1800 | 2250000 | 2026-06-05 |  | tsuji |  | received
      PO-7718 | SU-13 | RB-12 | 3000 | 750000 | 2026-06-09 |  | hatano |  | received
      PO-7719 | SU-09 | SP-SET | 20000 | 1400000 | 2026-08-04 |  | tsuji |  | cancelled
      PO-7720 | SU-09 | SP-SET | 20000 | 1400000 | 2026-09-01 |  | tsuji |  | cancelled
      PO-7721 | SU-07 | MK-CAN | 14400 | 2160000 | 2026-06-10 |  | ide | nasu | received
      PO-7722 | SU-04 | BT-350 | 3600 | 2484000 | 2026-06-11 |  | kuwabara | danno | received
      PO-7723 | SU-01 | KN-SAN | 1000 | 1320000 | 2026-06-16 |  | kuwabara | hokari | received
      PO-7724 | SU-04 | LB-BEN | 3000 | 1680000 | 2026-06-19 |  | kuwabara | danno | received
      PO-7725 | SU-12 | BD-QLT | 1200 | 2136000 | 2026-06-23 |  | sakuma |  | received
      PO-7726 | SU-03 | KT-120 | 1200 | 1704000 | 2026-08-05 |  | kuwabara | mase | issued
      PO-7727 | SU-03 | TS-2 | 900 | 2232000 | 2026-08-19 |  | kuwabara | mase | issued
      PO-7729 | SU-03 | KT-210 | 1600 | 2960000 | 2026-08-07 |  | kuwabara | mase | issued
      PO-7730 | SU-03 | KT-210 | 1600 | 2960000 | 2026-09-04 |  | kuwabara | mase | issued
      PO-7731 | SU-03 | KT-210 | 1600 | 2960000 | 2026-10-02 |  | kuwabara | mase | issued
      PO-7732 | SU-09 | PL-Y | 9000 | 1350000 | 2026-07-17 |  | kuwabara |  | issued
      PO-7733 | SU-04 | BT-500 | 3600 | 2808000 | 2026-07-15 |  | kuwabara | danno | issued
      PO-7734 | SU-04 | BT-350 | 2400 | 1656000 | 2026-08-04 |  | kuwabara | danno | issued
      PO-7735 | SU-04 | BT-350 | 2400 | 1656000 | 2026-08-25 |  | kuwabara | danno | issued
      PO-7736 | SU-05 | GJ-1000 | 3600 | 1699200 | 2026-07-31 |  | kuwabara | seo | issued
      PO-7737 | SU-05 | GJ-500 | 2400 | 892800 | 2026-08-28 |  | kuwabara | seo | issued
      PO-7738 | SU-05 | GJ-1000 | 2400 | 1132800 | 2026-08-28 |  | kuwabara | seo | issued
      PO-7739 | SU-04 | IC-SHV | 1200 | 1320000 | 2026-07-24 |  | kuwabara | danno | issued
      PO-7740 | SU-04 | LB-BEN | 2400 | 1344000 | 2026-08-18 |  | kuwabara | danno | issued
      PO-7743 | SU-06 | TW-BATH | 4000 | 2880000 | 2026-07-13 |  | sakuma | ochi | issued
      PO-7744 | SU-06 | TW-FACE | 6000 | 1620000 | 2026-08-24 |  | kuwabara | ochi | draft
      PO-7745 | SU-03 | KT-210 | 6000 | 11100000 | 2026-07-29 | R-2026-079 | kuwabara | mase | issued
      PO-7746 | SU-07 | PN-YUZ | 6000 | 1296000 | 2026-08-20 | R-2026-075 | ide | nasu | draft
      PO-7747 | SU-04 | BT-GSK | 3000 | 180000 | 2026-07-24 |  | kuwabara | danno | draft
      PO-7748 | SU-01 | SA-18 | 1600 | 1728000 | 2026-08-26 |  | kuwabara | hokari | draft
      PO-7749 | SU-01 | FP-20 | 2400 | 2232000 | 2026-08-26 |  | kuwabara | hokari | draft
  - table: orders
    storyline: pans
    holds: [tsubakuro-terms]
    rows: |
      id | supplier | item | quantity | amount | delivery | ringi | buyer | contact | status
      PO-7712 | SU-01 | FP-26 | 2400 | 2736000 | 2026-05-27 |  | kuwabara | hokari | received
      PO-7741 | SU-01 | FP-26 | 6000 | 6840000 | 2026-08-21 | R-2026-061 | kuwabara | hokari | issued
      PO-7742 | SU-01 | FP-26 | 6000 | 6840000 | 2026-10-09 | R-2026-061 | kuwabara | hokari | draft
  - table: boxes
    storyline: archive
    rows: |
      id | contents | keep_until | status
      BX-1501 | Ringi and contracts FY2015, General Affairs | 2026-02-28 | stored
      BX-1502 | Ringi and contracts FY2015, Finance | 2026-02-28 | stored
      BX-1503 | Ringi and contracts FY2015, Human Resources | 2026-02-28 | stored
      BX-1504 | Ringi and contracts FY2015, Merchandising (kitchen) | 2026-02-28 | stored
      BX-1505 | Ringi and contracts FY2015, Merchandising (textiles) | 2026-02-28 | stored
      BX-1506 | Ringi and contracts FY2015, Store Operations | 2026-02-28 | stored
      BX-1507 | Ringi and contracts FY2015, Store Development | 2026-02-28 | stored
      BX-1508 | Ringi and contracts FY2015, Logistics | 2026-02-28 | stored
      BX-1509 | Ringi and contracts FY2015, IT | 2026-02-28 | stored
      BX-1510 | Ringi and contracts FY2015, Marketing | 2026-02-28 | stored
      BX-1811 | Supplier invoices FY2018, first half | 2026-05-31 | stored
      BX-1812 | Supplier invoices FY2018, second half | 2026-05-31 | stored
      BX-1813 | Purchase orders FY2018, first half | 2026-05-31 | stored
      BX-1814 | Purchase orders FY2018, second half | 2026-05-31 | stored
      BX-1815 | Expense claims FY2018, first half | 2026-05-31 | stored
      BX-1816 | Expense claims FY2018, second half | 2026-05-31 | stored
      BX-1817 | Store cash reports FY2018, first half | 2026-05-31 | stored
      BX-1818 | Store cash reports FY2018, second half | 2026-05-31 | stored
      BX-1601 | Ringi and contracts FY2016, General Affairs | 2027-02-28 | stored
      BX-1602 | Ringi and contracts FY2016, Finance | 2027-02-28 | stored
      BX-1603 | Ringi and contracts FY2016, Human Resources | 2027-02-28 | stored
      BX-1604 | Ringi and contracts FY2016, Merchandising (kitchen) | 2027-02-28 | stored
      BX-1605 | Ringi and contracts FY2016, Merchandising (textiles) | 2027-02-28 | stored
      BX-1606 | Ringi and contracts FY2016, Store Operations | 2027-02-28 | stored
      BX-1607 | Ringi and contracts FY2016, Store Development | 2027-02-28 | stored
      BX-1401 | Ringi and contracts FY2014, General Affairs | 2025-02-28 | destroyed
      BX-1402 | Ringi and contracts FY2014, Finance | 2025-02-28 | destroyed
      BX-1403 | Ringi and contracts FY2014, Human Resources | 2025-02-28 | destroyed
      BX-1404 | Ringi and contracts FY2014, Merchandising (kitchen) | 2025-02-28 | destroyed
      BX-0001 | Board minutes 1974 to 1999 |  | stored
      BX-0002 | Board minutes 2000 to 2019 |  | stored
