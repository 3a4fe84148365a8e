canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - table: households
    storyline: tana-cycles
    holds: [household-list]
    rows: |
      id | head | village | size | wallet | status
      HH-2001 | Galana Dhadho | Bondeni | 9 | TP-550001 | active
      HH-2002 | Galana Gwiyo | Bondeni | 5 | TP-550002 | active
      HH-2003 | Galana Kofa | Bondeni | 4 | TP-550003 | active
      HH-2004 | Jarso Dido | Bondeni | 8 | TP-550004 | active
      HH-2005 | Tima Abarea | Bondeni | 8 | TP-550005 | active
      HH-2006 | Tima Kofa | Bondeni | 3 | TP-550006 | active
      HH-2007 | Salimu Hiribae | Bondeni | 8 | TP-550007 | active
      HH-2008 | Zuhura Maneno | Bondeni | 6 | TP-550008 | active
      HH-2009 | Salama Ade | Bondeni | 5 | TP-550009 | active
      HH-2010 | Abdi Dido | Bondeni | 2 | TP-550010 | active
      HH-2011 | Nasra Dido | Bondeni | 6 | TP-550011 | active
      HH-2012 | Mariamu Malibe | Bondeni | 6 | TP-550012 | active
      HH-2013 | Salama Galole | Bondeni | 2 | TP-550013 | active
      HH-2014 | Asha Kofa | Bondeni | 5 | TP-550014 | active
      HH-2015 | Nasra Shora | Bondeni | 4 | TP-550015 | active
      HH-2016 | Salimu Malibe | Bondeni | 8 | TP-550016 | active
      HH-2017 | Rukia Abio | Bondeni | 5 | TP-550017 | active
      HH-2018 | Salimu Shora | Bondeni | 2 | TP-550018 | active
      HH-2019 | Rehema Kofa | Bondeni | 4 | TP-550019 | active
      HH-2020 | Hamisi Malibe | Bondeni | 5 | TP-550020 | active
      HH-2021 | Athumani Kofa | Bondeni | 9 | TP-550021 | active
      HH-2022 | Hamisi Kofa | Bondeni | 6 | TP-550022 | active
      HH-2023 | Hamisi Boru | Bondeni | 2 | TP-550023 | active
      HH-2024 | Zainabu Boru | Bondeni | 7 | TP-550024 | active
      HH-2025 | Hamisi Hiribae | Bondeni | 6 | TP-550025 | active
      HH-2026 | Halima Bwoya | Bondeni | 8 | TP-550026 | active
      HH-2027 | Rashidi Abarea | Bondeni | 3 | TP-550027 | active
      HH-2028 | Dahabo Koshi | Bondeni | 3 | TP-550028 | active
      HH-2029 | Hawa Bocha | Bondeni | 3 | TP-550029 | active
      HH-2030 | Mwanahawa Doyo | Bondeni | 5 | TP-550030 | active
      HH-2031 | Halima Koshi | Bondeni | 5 | TP-550031 | active
      HH-2032 | Salama Makorani | Bondeni | 2 | TP-550032 | active
      HH-2033 | Athumani Komora | Bondeni | 7 | TP-550033 | active
      HH-2034 | Hadija Koshi | Bondeni | 7 | TP-550034 | active
      HH-2035 | Nasra Makorani | Bondeni | 9 | TP-550035 | active
      HH-2036 | Halima Igwo | Bondeni | 4 | TP-550036 | active
      HH-2037 | Athumani Nkaduda | Bondeni | 9 | TP-550037 | active
      HH-2038 | Rehema Mugawa | Bondeni | 4 | TP-550038 | active
      HH-2039 | Bahati Nkaduda | Bondeni | 8 | TP-550039 | active
      HH-2040 | Sofia Igwo | Bondeni | 4 | TP-550040 | active
      HH-2041 | Nasra Galole | Mwembeni | 4 | TP-550041 | active
      HH-2042 | Rashidi Barisa | Mwembeni | 6 | TP-550042 | active
      HH-2043 | Salama Dido | Mwembeni | 5 | TP-550043 | active
      HH-2044 | Dahabo Makorani | Mwembeni | 5 | TP-550044 | active
      HH-2045 | Hadija Gwiyo | Mwembeni | 5 | TP-550045 | active
      HH-2046 | Fatuma Guyo | Mwembeni | 7 | TP-550046 | active
      HH-2047 | Bahati Jillo | Mwembeni | 5 | TP-550047 | active
      HH-2048 | Dahabo Jillo | Mwembeni | 8 | TP-550048 | active
      HH-2049 | Halima Wayu | Mwembeni | 9 | TP-550049 | active
      HH-2050 | Bakari Jillo | Mwembeni | 3 | TP-550050 | active
      HH-2051 | Asha Dhadho | Mwembeni | 8 | TP-550051 | active
      HH-2052 | Fatuma Guyo | Mwembeni | 3 | TP-550052 | active
      HH-2053 | Hamisi Nkaduda | Mwembeni | 3 | TP-550053 | active
      HH-2054 | Mariamu Dido | Mwembeni | 3 | TP-550054 | active
      HH-2055 | Tima Malibe | Mwembeni | 2 | TP-550055 | active
      HH-2056 | Kula Doyo | Mwembeni | 6 | TP-550056 | active
      HH-2057 | Rashidi Shora | Mwembeni | 5 | TP-550057 | active
      HH-2058 | Jarso Bwoya | Mwembeni | 8 | TP-550058 | active
      HH-2059 | Omari Abarea | Mwembeni | 6 | TP-550059 | active
      HH-2060 | Mariamu Hiribae | Mwembeni | 8 | TP-550060 | active
      HH-2061 | Bahati Gwiyo | Mwembeni | 9 | TP-550061 | active
      HH-2062 | Athumani Shora | Mwembeni | 6 | TP-550062 | active
      HH-2063 | Hadija Ade | Mwembeni | 4 | TP-550063 | active
      HH-2064 | Dahabo Shora | Mwembeni | 3 | TP-550064 | active
      HH-2065 | Bahati Kofa | Kwa Dhidha | 4 | TP-550065 | active
      HH-2066 | Salimu Mugawa | Kwa Dhidha | 5 | TP-550066 | active
      HH-2067 | Mwanahawa Gwiyo | Kwa Dhidha | 9 | TP-550067 | active
      HH-2068 | Kula Igwo | Kwa Dhidha | 3 | TP-550068 | active
      HH-2069 | Athumani Gwiyo | Kwa Dhidha | 6 | TP-550069 | active
      HH-2070 | Asha Makorani | Kwa Dhidha | 5 | TP-550070 | active
      HH-2071 | Esha Wario | Kwa Dhidha | 5 | TP-550071 | active
      HH-2072 | Abdi Gwiyo | Kwa Dhidha | 2 | TP-550072 | active
      HH-2073 | Rashidi Makorani | Kwa Dhidha | 3 | TP-550073 | active
      HH-2074 | Bahati Dhadho | Kwa Dhidha | 6 | TP-550074 | active
      HH-2075 | Tima Galole | Kwa Dhidha | 8 | TP-550075 | active
      HH-2076 | Mwanahawa Makorani | Kwa Dhidha | 9 | TP-550076 | active
      HH-2077 | Halima Galole | Kwa Dhidha | 5 | TP-550077 | active
      HH-2078 | Abdi Barisa | Kwa Dhidha | 2 | TP-550078 | active
      HH-2079 | Bakari Gwiyo | Kwa Dhidha | 2 | TP-550079 | active
      HH-2080 | Halima Kofa | Kwa Dhidha | 4 | TP-550080 | active
      HH-2081 | Hadija Hiribae | Kwa Dhidha | 6 | TP-550081 | active
      HH-2082 | Hadija Wayu | Kwa Dhidha | 7 | TP-550082 | active
      HH-2083 | Mwanahawa Abarea | Kwa Dhidha | 4 | TP-550083 | active
      HH-2084 | Rehema Doyo | Kwa Dhidha | 3 | TP-550084 | active
      HH-2085 | Tima Jillo | Kwa Dhidha | 7 | TP-550085 | active
      HH-2086 | Galana Hiribae | Kwa Dhidha | 4 | TP-550086 | active
      HH-2087 | Tima Gwiyo | Malka Rupa | 9 | TP-550087 | active
      HH-2088 | Sofia Hiribae | Malka Rupa | 7 | TP-550088 | active
      HH-2089 | Mwanahawa Dido | Malka Rupa | 4 | TP-550089 | active
      HH-2090 | Kula Dido | Malka Rupa | 2 | TP-550090 | active
      HH-2091 | Hamisi Bwoya | Malka Rupa | 2 | TP-550091 | active
      HH-2092 | Salama Boru | Malka Rupa | 9 | TP-550092 | active
      HH-2093 | Salimu Abarea | Malka Rupa | 7 | TP-550093 | active
      HH-2094 | Bakari Doyo | Malka Rupa | 6 | TP-550094 | active
      HH-2095 | Mariamu Ade | Malka Rupa | 2 | TP-550095 | active
      HH-2096 | Subira Hiribae | Malka Rupa | 2 | TP-550096 | active
      HH-2097 | Asha Wayu | Malka Rupa | 3 | TP-550097 | active
      HH-2098 | Bahati Ade | Malka Rupa | 9 | TP-550098 | active
      HH-2099 | Subira Wayu | Malka Rupa | 3 | TP-550099 | active
      HH-2100 | Salimu Dido | Malka Rupa | 6 | TP-550100 | active
      HH-2101 | Tima Nkaduda | Malka Rupa | 7 | TP-550101 | active
      HH-2102 | Jarso Nkaduda | Malka Rupa | 4 | TP-550102 | active
      HH-2103 | Asha Koshi | Malka Rupa | 3 | TP-550103 | active
      HH-2104 | Zainabu Abarea | Malka Rupa | 3 | TP-550104 | active
      HH-2105 | Mariamu Kofa | Malka Rupa | 9 | TP-550105 | active
      HH-2106 | Omari Hiribae | Malka Rupa | 7 | TP-550106 | active
      HH-2107 | Asha Doyo | Malka Rupa | 2 | TP-550107 | active
      HH-2108 | Halima Abarea | Malka Rupa | 4 | TP-550108 | active
      HH-2109 | Salimu Ade | Malka Rupa | 7 | TP-550109 | active
      HH-2110 | Rehema Bwoya | Malka Rupa | 7 | TP-550110 | active
      HH-2111 | Shehe Doyo | Malka Rupa | 3 | TP-550111 | active
      HH-2112 | Rehema Koshi | Malka Rupa | 9 | TP-550112 | active
      HH-2113 | Salama Mugawa | Malka Rupa | 3 | TP-550113 | active
      HH-2114 | Bakari Makorani | Malka Rupa | 8 | TP-550114 | active
      HH-2115 | Kula Makorani | Malka Rupa | 2 | TP-550115 | active
      HH-2116 | Jarso Ade | Malka Rupa | 9 | TP-550116 | active
  - file: Hola/Cycle 4/Bondeni payroll.csv
    storyline: tana-cycles
    holds: [household-list]
    by: mwanaisha
    at: 2026-11-09 10:15
    text: |
      household,head,wallet,amount_kes
      HH-2001,Galana Dhadho,TP-550001,12400
      HH-2002,Galana Gwiyo,TP-550002,12400
      HH-2003,Galana Kofa,TP-550003,12400
      HH-2004,Jarso Dido,TP-550004,12400
      HH-2005,Tima Abarea,TP-550005,12400
      HH-2006,Tima Kofa,TP-550006,12400
      HH-2007,Salimu Hiribae,TP-550007,12400
      HH-2008,Zuhura Maneno,TP-550008,12400
      HH-2009,Salama Ade,TP-550009,12400
      HH-2010,Abdi Dido,TP-550010,12400
      HH-2011,Nasra Dido,TP-550011,12400
      HH-2012,Mariamu Malibe,TP-550012,12400
      HH-2013,Salama Galole,TP-550013,12400
      HH-2014,Asha Kofa,TP-550014,12400
      HH-2015,Nasra Shora,TP-550015,12400
      HH-2016,Salimu Malibe,TP-550016,12400
      HH-2017,Rukia Abio,TP-550017,12400
      HH-2018,Salimu Shora,TP-550018,12400
      HH-2019,Rehema Kofa,TP-550019,12400
      HH-2020,Hamisi Malibe,TP-550020,12400
      HH-2021,Athumani Kofa,TP-550021,12400
      HH-2022,Hamisi Kofa,TP-550022,12400
      HH-2023,Hamisi Boru,TP-550023,12400
      HH-2024,Zainabu Boru,TP-550024,12400
      HH-2025,Hamisi Hiribae,TP-550025,12400
      HH-2026,Halima Bwoya,TP-550026,12400
      HH-2027,Rashidi Abarea,TP-550027,12400
      HH-2028,Dahabo Koshi,TP-550028,12400
      HH-2029,Hawa Bocha,TP-550029,12400
      HH-2030,Mwanahawa Doyo,TP-550030,12400
      HH-2031,Halima Koshi,TP-550031,12400
      HH-2032,Salama Makorani,TP-550032,12400
      HH-2033,Athumani Komora,TP-550033,12400
      HH-2034,Hadija Koshi,TP-550034,12400
      HH-2035,Nasra Makorani,TP-550035,12400
      HH-2036,Halima Igwo,TP-550036,12400
      HH-2037,Athumani Nkaduda,TP-550037,12400
      HH-2038,Rehema Mugawa,TP-550038,12400
      HH-2039,Bahati Nkaduda,TP-550039,12400
      HH-2040,Sofia Igwo,TP-550040,12400
  - file: Hola/Cycle 4/Mwembeni payroll.csv
    storyline: tana-cycles
    holds: [household-list]
    by: mwanaisha
    at: 2026-11-09 10:15
    text: |
      household,head,wallet,amount_kes
      HH-2041,Nasra Galole,TP-550041,12400
      HH-2042,Rashidi Barisa,TP-550042,12400
      HH-2043,Salama Dido,TP-550043,12400
      HH-2044,Dahabo Makorani,TP-550044,12400
      HH-2045,Hadija Gwiyo,TP-550045,12400
      HH-2046,Fatuma Guyo,TP-550046,12400
      HH-2047,Bahati Jillo,TP-550047,12400
      HH-2048,Dahabo Jillo,TP-550048,12400
      HH-2049,Halima Wayu,TP-550049,12400
      HH-2050,Bakari Jillo,TP-550050,12400
      HH-2051,Asha Dhadho,TP-550051,12400
      HH-2052,Fatuma Guyo,TP-550052,12400
      HH-2053,Hamisi Nkaduda,TP-550053,12400
      HH-2054,Mariamu Dido,TP-550054,12400
      HH-2055,Tima Malibe,TP-550055,12400
      HH-2056,Kula Doyo,TP-550056,12400
      HH-2057,Rashidi Shora,TP-550057,12400
      HH-2058,Jarso Bwoya,TP-550058,12400
      HH-2059,Omari Abarea,TP-550059,12400
      HH-2060,Mariamu Hiribae,TP-550060,12400
      HH-2061,Bahati Gwiyo,TP-550061,12400
      HH-2062,Athumani Shora,TP-550062,12400
      HH-2063,Hadija Ade,TP-550063,12400
      HH-2064,Dahabo Shora,TP-550064,12400
  - file: Hola/Scans/Bondeni verification Aug.csv
    storyline: retention
    holds: [household-list]
    by: buya
    at: 2026-08-18 16:02
    text: |
      sheet,household,head,mark
      12/08/2026,HH-2001,Galana Dhadho,thumbprint
      12/08/2026,HH-2002,Galana Gwiyo,signed
      12/08/2026,HH-2003,Galana Kofa,signed
      12/08/2026,HH-2004,Jarso Dido,signed
      12/08/2026,HH-2005,Tima Abarea,signed
      12/08/2026,HH-2006,Tima Kofa,thumbprint
      12/08/2026,HH-2007,Salimu Hiribae,signed
      12/08/2026,HH-2008,Zuhura Maneno,thumbprint
      12/08/2026,HH-2009,Salama Ade,signed
      12/08/2026,HH-2010,Abdi Dido,signed
      12/08/2026,HH-2011,Nasra Dido,thumbprint
      12/08/2026,HH-2012,Mariamu Malibe,thumbprint
      12/08/2026,HH-2013,Salama Galole,signed
      12/08/2026,HH-2014,Asha Kofa,signed
      12/08/2026,HH-2015,Nasra Shora,signed
      12/08/2026,HH-2016,Salimu Malibe,signed
      12/08/2026,HH-2017,Rukia Abio,signed
      12/08/2026,HH-2018,Salimu Shora,signed
      12/08/2026,HH-2019,Rehema Kofa,signed
      12/08/2026,HH-2020,Hamisi Malibe,signed
      12/08/2026,HH-2021,Athumani Kofa,thumbprint
      12/08/2026,HH-2022,Hamisi Kofa,thumbprint
      12/08/2026,HH-2023,Hamisi Boru,signed
      12/08/2026,HH-2024,Zainabu Boru,signed
      12/08/2026,HH-2025,Hamisi Hiribae,thumbprint
      12/08/2026,HH-2026,Halima Bwoya,signed
      12/08/2026,HH-2027,Rashidi Abarea,thumbprint
      12/08/2026,HH-2028,Dahabo Koshi,thumbprint
      12/08/2026,HH-2029,Yusuf Bocha,thumbprint
      12/08/2026,HH-2030,Mwanahawa Doyo,signed
      12/08/2026,HH-2031,Halima Koshi,signed
      12/08/2026,HH-2032,Salama Makorani,signed
      12/08/2026,HH-2033,Athumani Komora,signed
      12/08/2026,HH-2034,Hadija Koshi,signed
      12/08/2026,HH-2035,Nasra Makorani,thumbprint
      12/08/2026,HH-2036,Halima Igwo,signed
      12/08/2026,HH-2037,Athumani Nkaduda,thumbprint
      12/08/2026,HH-2038,Rehema Mugawa,signed
      12/08/2026,HH-2039,Bahati Nkaduda,signed
      12/08/2026,HH-2040,Sofia Igwo,signed
  - file: Hola/Scans/Bondeni verification Aug (1).csv
    storyline: retention
    holds: [household-list]
    by: buya
    at: 2026-08-18 16:04
    text: |
      sheet,household,head,mark
      12/08/2026,HH-2001,Galana Dhadho,thumbprint
      12/08/2026,HH-2002,Galana Gwiyo,signed
      12/08/2026,HH-2003,Galana Kofa,signed
      12/08/2026,HH-2004,Jarso Dido,signed
      12/08/2026,HH-2005,Tima Abarea,signed
      12/08/2026,HH-2006,Tima Kofa,thumbprint
      12/08/2026,HH-2007,Salimu Hiribae,signed
      12/08/2026,HH-2008,Zuhura Maneno,thumbprint
      12/08/2026,HH-2009,Salama Ade,signed
      12/08/2026,HH-2010,Abdi Dido,signed
      12/08/2026,HH-2011,Nasra Dido,thumbprint
      12/08/2026,HH-2012,Mariamu Malibe,thumbprint
      12/08/2026,HH-2013,Salama Galole,signed
      12/08/2026,HH-2014,Asha Kofa,signed
      12/08/2026,HH-2015,Nasra Shora,signed
      12/08/2026,HH-2016,Salimu Malibe,signed
      12/08/2026,HH-2017,Rukia Abio,signed
      12/08/2026,HH-2018,Salimu Shora,signed
      12/08/2026,HH-2019,Rehema Kofa,signed
      12/08/2026,HH-2020,Hamisi Malibe,signed
      12/08/2026,HH-2021,Athumani Kofa,thumbprint
      12/08/2026,HH-2022,Hamisi Kofa,thumbprint
      12/08/2026,HH-2023,Hamisi Boru,signed
      12/08/2026,HH-2024,Zainabu Boru,signed
      12/08/2026,HH-2025,Hamisi Hiribae,thumbprint
      12/08/2026,HH-2026,Halima Bwoya,signed
      12/08/2026,HH-2027,Rashidi Abarea,thumbprint
      12/08/2026,HH-2028,Dahabo Koshi,thumbprint
      12/08/2026,HH-2029,Yusuf Bocha,thumbprint
      12/08/2026,HH-2030,Mwanahawa Doyo,signed
      12/08/2026,HH-2031,Halima Koshi,signed
      12/08/2026,HH-2032,Salama Makorani,signed
      12/08/2026,HH-2033,Athumani Komora,signed
      12/08/2026,HH-2034,Hadija Koshi,signed
      12/08/2026,HH-2035,Nasra Makorani,thumbprint
      12/08/2026,HH-2036,Halima Igwo,signed
      12/08/2026,HH-2037,Athumani Nkaduda,thumbprint
      12/08/2026,HH-2038,Rehema Mugawa,signed
      12/08/2026,HH-2039,Bahati Nkaduda,signed
      12/08/2026,HH-2040,Sofia Igwo,signed
  - file: Hola/Scans/Mwembeni verification Aug.csv
    storyline: retention
    holds: [household-list]
    by: buya
    at: 2026-08-18 16:10
    text: |
      sheet,household,head,mark
      13/08/2026 p1,HH-2041,Nasra Galole,signed
      13/08/2026 p1,HH-2042,Rashidi Barisa,thumbprint
      13/08/2026 p1,HH-2043,Salama Dido,signed
      13/08/2026 p1,HH-2044,Dahabo Makorani,signed
      13/08/2026 p1,HH-2045,Hadija Gwiyo,signed
      13/08/2026 p1,HH-2046,Fatuma Guyo,signed
      13/08/2026 p1,HH-2047,Bahati Jillo,signed
      13/08/2026 p1,HH-2048,Dahabo Jillo,signed
      13/08/2026 p1,HH-2049,Halima Wayu,thumbprint
      13/08/2026 p1,HH-2050,Bakari Jillo,thumbprint
      13/08/2026 p1,HH-2051,Asha Dhadho,signed
      13/08/2026 p1,HH-2052,Fatuma Guyo,thumbprint
  - file: Hola/Scans/Mwembeni verification Aug (1).csv
    storyline: retention
    holds: [household-list]
    by: buya
    at: 2026-08-18 16:12
    text: |
      sheet,household,head,mark
      13/08/2026 p2,HH-2053,Hamisi Nkaduda,thumbprint
      13/08/2026 p2,HH-2054,Mariamu Dido,thumbprint
      13/08/2026 p2,HH-2055,Tima Malibe,signed
      13/08/2026 p2,HH-2056,Kula Doyo,thumbprint
      13/08/2026 p2,HH-2057,Rashidi Shora,signed
      13/08/2026 p2,HH-2058,Jarso Bwoya,signed
      13/08/2026 p2,HH-2059,Omari Abarea,thumbprint
      13/08/2026 p2,HH-2060,Mariamu Hiribae,signed
      13/08/2026 p2,HH-2061,Bahati Gwiyo,thumbprint
      13/08/2026 p2,HH-2062,Athumani Shora,thumbprint
      13/08/2026 p2,HH-2063,Hadija Ade,signed
      13/08/2026 p2,HH-2064,Dahabo Shora,thumbprint
  - file: Hola/Scans/Kwa Dhidha verification Aug.csv
    storyline: retention
    holds: [household-list]
    by: buya
    at: 2026-08-18 16:20
    text: |
      sheet,household,head,mark
      14/08/2026,HH-2065,Bahati Kofa,signed
      14/08/2026,HH-2066,Salimu Mugawa,signed
      14/08/2026,HH-2067,Mwanahawa Gwiyo,thumbprint
      14/08/2026,HH-2068,Kula Igwo,thumbprint
      14/08/2026,HH-2069,Athumani Gwiyo,thumbprint
      14/08/2026,HH-2070,Asha Makorani,signed
      14/08/2026,HH-2071,Esha Wario,signed
      14/08/2026,HH-2072,Abdi Gwiyo,signed
      14/08/2026,HH-2073,Rashidi Makorani,thumbprint
      14/08/2026,HH-2074,Bahati Dhadho,thumbprint
      14/08/2026,HH-2075,Tima Galole,signed
      14/08/2026,HH-2076,Mwanahawa Makorani,thumbprint
      14/08/2026,HH-2077,Halima Galole,signed
      14/08/2026,HH-2078,Abdi Barisa,signed
      14/08/2026,HH-2079,Bakari Gwiyo,signed
      14/08/2026,HH-2080,Halima Kofa,signed
      14/08/2026,HH-2081,Hadija Hiribae,thumbprint
      14/08/2026,HH-2082,Hadija Wayu,signed
      14/08/2026,HH-2083,Mwanahawa Abarea,signed
      14/08/2026,HH-2084,Rehema Doyo,thumbprint
      14/08/2026,HH-2085,Tima Jillo,signed
      14/08/2026,HH-2086,Galana Hiribae,signed
  - file: Hola/Scans/Kwa Dhidha verification Aug (1).csv
    storyline: retention
    holds: [household-list]
    by: buya
    at: 2026-08-18 16:21
    text: |
      sheet,household,head,mark
      14/08/2026,HH-2065,Bahati Kofa,signed
      14/08/2026,HH-2066,Salimu Mugawa,signed
      14/08/2026,HH-2067,Mwanahawa Gwiyo,thumbprint
      14/08/2026,HH-2068,Kula Igwo,thumbprint
      14/08/2026,HH-2069,Athumani Gwiyo,thumbprint
      14/08/2026,HH-2070,Asha Makorani,signed
      14/08/2026,HH-2071,Esha Wario,signed
      14/08/2026,HH-2072,Abdi Gwiyo,signed
      14/08/2026,HH-2073,Rashidi Makorani,thumbprint
      14/08/2026,HH-2074,Bahati Dhadho,thumbprint
      14/08/2026,HH-2075,Tima Galole,signed
      14/08/2026,HH-2076,Mwanahawa Makorani,thumbprint
      14/08/2026,HH-2077,Halima Galole,signed
      14/08/2026,HH-2078,Abdi Barisa,signed
      14/08/2026,HH-2079,Bakari Gwiyo,signed
      14/08/2026,HH-2080,Halima Kofa,signed
      14/08/2026,HH-2081,Hadija Hiribae,thumbprint
      14/08/2026,HH-2082,Hadija Wayu,signed
      14/08/2026,HH-2083,Mwanahawa Abarea,signed
      14/08/2026,HH-2084,Rehema Doyo,thumbprint
      14/08/2026,HH-2085,Tima Jillo,signed
      14/08/2026,HH-2086,Galana Hiribae,signed
  - table: batches
    storyline: tana-cycles
    rows: |
      id | village | cycle | households | amount_kes | released_on | status
      CB-101 | Bondeni | Cycle 1 (August) | 40 | 496000 | 2026-08-20 | released
      CB-102 | Mwembeni | Cycle 1 (August) | 24 | 297600 | 2026-08-20 | released
      CB-103 | Kwa Dhidha | Cycle 1 (August) | 22 | 272800 | 2026-08-20 | released
      CB-104 | Malka Rupa | Cycle 1 (August) | 30 | 372000 | 2026-08-20 | released
      CB-105 | Bondeni | Cycle 2 (September) | 40 | 496000 | 2026-09-21 | released
      CB-106 | Mwembeni | Cycle 2 (September) | 24 | 297600 | 2026-09-21 | released
      CB-107 | Kwa Dhidha | Cycle 2 (September) | 22 | 272800 | 2026-09-21 | released
      CB-108 | Malka Rupa | Cycle 2 (September) | 30 | 372000 | 2026-09-21 | released
      CB-109 | Bondeni | Cycle 3 (October) | 40 | 496000 | 2026-10-21 | released
      CB-110 | Mwembeni | Cycle 3 (October) | 24 | 297600 | 2026-10-21 | released
      CB-111 | Kwa Dhidha | Cycle 3 (October) | 22 | 272800 | 2026-10-21 | released
      CB-112 | Malka Rupa | Cycle 3 (October) | 30 | 372000 |  | approved
      CB-113 | Bondeni | Cycle 4 (November) | 40 | 496000 |  | approved
      CB-114 | Mwembeni | Cycle 4 (November) | 24 | 297600 |  | approved
      CB-115 | Kwa Dhidha | Cycle 4 (November) | 22 | 272800 |  | approved
      CB-116 | Malka Rupa | Cycle 4 (November) | 30 | 372000 |  | approved
