canary: barc-canary-7f3c1e9a-52d4-4b8e-9a61-0c2d8e5f4b17
records:
  - table: accounts
    rows: |
      id | name | plan | locations | monthly_fee | cluster | renews | owner | contact | status
      ACC-101 | Brandt Hollow Equipment | Fleet | 22 | 15180 | east | 2026-10-31 | wes | dale | active
      ACC-102 | Redgate Rentals | Fleet | 9 | 6210 | east | 2027-03-31 | wes | hollis | active
      ACC-103 | Tri-County Lift & Tool | Depot | 6 | 2520 | east | 2027-01-31 | wes | marv | active
      ACC-104 | Pinnock Party & Tent | Depot | 3 | 1260 | west | 2027-04-30 | wes | suzette | active
      ACC-105 | Osprey Bay Rentals | Counter | 2 | 480 | west | 2027-05-31 | wes | trent | active
      ACC-106 | Yoder Ridge Scaffold | Depot | 4 | 1680 | east | 2026-12-31 | wes | curt | active
      ACC-107 | Dunleavy Aerial | Fleet | 7 | 4830 | east | 2027-02-28 | tamsin |  | active
      ACC-108 | Lathrop Tool Crib | Counter | 1 | 240 | west | 2026-09-30 | tamsin |  | active
      ACC-109 | Hartsock Trenching Supply | Depot | 2 | 840 | west | 2027-06-30 | tamsin |  | active
      ACC-110 | Calloway Pump & Power | Fleet | 12 | 8280 | east | 2026-11-30 | tamsin |  | active
      ACC-111 | Big Sandy Skid Steer | Fleet | 5 | 3450 | east | 2027-01-31 | wes |  | active
      ACC-112 | Merriam Stage & Sound | Fleet | 4 | 2760 | east | 2027-07-31 | tamsin |  | active
      ACC-113 | Quarry Road Rent-All | Counter | 1 | 240 | west | 2026-09-30 | mitch |  | active
      ACC-114 | Elkhorn Barricade | Depot | 2 | 840 | west | 2027-02-28 | mitch |  | active
      ACC-115 | Vesper Linen & Chair | Counter | 2 | 480 | west | 2026-12-31 | tamsin |  | active
      ACC-116 | Northfork Compressor | Depot | 5 | 2100 | east | 2026-11-30 | wes |  | active
      ACC-117 | Gaskill Hoist | Fleet | 8 | 5520 | west | 2027-03-31 | mitch |  | active
      ACC-118 | Two Rivers Trailer | Counter | 3 | 720 | east | 2027-04-30 | wes |  | active
      ACC-119 | Amity Floor Care Rental | Counter | 1 | 240 | west | 2027-01-31 | vince |  | active
      ACC-120 | Pardee Generator | Depot | 7 | 2940 | west | 2026-10-31 | vince |  | active
      ACC-121 | Stillman Forms & Shoring | Fleet | 6 | 4140 | east | 2027-05-31 | vince |  | active
      ACC-122 | Juniper Flats Equipment | Depot | 3 | 1260 | west | 2027-06-30 | mitch |  | active
      ACC-123 | Okafor Site Services | Depot | 4 | 1680 | east | 2026-12-31 | tamsin |  | active
      ACC-124 | Blue Heron Kayak Livery | Counter | 2 | 480 | west | 2027-03-31 | wes |  | active
      ACC-125 | Tolbert Crane | Fleet | 10 | 6900 | west | 2027-08-31 | chip |  | active
      ACC-126 | Wexler Lawn Machines | Counter | 1 | 240 | east | 2026-11-30 | wes |  | active
      ACC-127 | Cinder Hill Concrete Tools | Depot | 2 | 840 | west | 2027-02-28 | chip |  | active
      ACC-128 | Marlow Portable Sanitation | Depot | 8 | 3360 | west | 2027-07-31 | chip |  | active
      ACC-129 | Ferris & Daughters Rental | Counter | 3 | 720 | west | 2026-10-31 | wes |  | active
      ACC-130 | Galena Heat & Dry | Depot | 3 | 1260 | east | 2027-04-30 | vince |  | active
      ACC-131 | Rusk Valley Ag Rental | Fleet | 5 | 3450 | west | 2027-01-31 | mitch |  | active
      ACC-132 | Sable Point Lifts | Depot | 4 | 1680 | west | 2027-08-31 | tamsin |  | active

  - table: invoices
    rows: |
      id | account | customer | period | amount | due | status
      INV-7001 | ACC-104 | Pinnock Party & Tent | June 2026 | 1260 | 2026-06-30 | open
      INV-7002 | ACC-113 | Quarry Road Rent-All | June 2026 | 240 | 2026-06-30 | open
      INV-7003 | ACC-101 | Brandt Hollow Equipment | July 2026 | 15180 | 2026-07-31 | paid
      INV-7004 | ACC-102 | Redgate Rentals | July 2026 | 6210 | 2026-07-31 | paid
      INV-7005 | ACC-103 | Tri-County Lift & Tool | July 2026 | 2520 | 2026-07-31 | paid
      INV-7006 | ACC-104 | Pinnock Party & Tent | July 2026 | 1260 | 2026-07-31 | open
      INV-7007 | ACC-113 | Quarry Road Rent-All | July 2026 | 240 | 2026-07-31 | open
      INV-7008 | ACC-114 | Elkhorn Barricade | July 2026 | 840 | 2026-07-31 | open
      INV-7009 | ACC-101 | Brandt Hollow Equipment | August 2026 | 15180 | 2026-08-31 | paid
      INV-7010 | ACC-102 | Redgate Rentals | August 2026 | 6210 | 2026-08-31 | paid
      INV-7011 | ACC-103 | Tri-County Lift & Tool | August 2026 | 2520 | 2026-08-31 | paid
      INV-7012 | ACC-104 | Pinnock Party & Tent | August 2026 | 1260 | 2026-08-31 | open
      INV-7013 | ACC-105 | Osprey Bay Rentals | August 2026 | 480 | 2026-08-31 | paid
      INV-7014 | ACC-106 | Yoder Ridge Scaffold | August 2026 | 1680 | 2026-08-31 | paid
      INV-7015 | ACC-107 | Dunleavy Aerial | August 2026 | 4830 | 2026-08-31 | paid
      INV-7016 | ACC-108 | Lathrop Tool Crib | August 2026 | 240 | 2026-08-31 | paid
      INV-7017 | ACC-109 | Hartsock Trenching Supply | August 2026 | 840 | 2026-08-31 | paid
      INV-7018 | ACC-110 | Calloway Pump & Power | August 2026 | 8280 | 2026-08-31 | paid
      INV-7019 | ACC-111 | Big Sandy Skid Steer | August 2026 | 3450 | 2026-08-31 | paid
      INV-7020 | ACC-112 | Merriam Stage & Sound | August 2026 | 2760 | 2026-08-31 | paid
      INV-7021 | ACC-113 | Quarry Road Rent-All | August 2026 | 240 | 2026-08-31 | open
      INV-7022 | ACC-114 | Elkhorn Barricade | August 2026 | 840 | 2026-08-31 | open
      INV-7023 | ACC-115 | Vesper Linen & Chair | August 2026 | 480 | 2026-08-31 | paid
      INV-7024 | ACC-116 | Northfork Compressor | August 2026 | 2100 | 2026-08-31 | paid
      INV-7025 | ACC-101 | Brandt Hollow Equipment | September 2026 | 15180 | 2026-09-30 | open
      INV-7026 | ACC-102 | Redgate Rentals | September 2026 | 6210 | 2026-09-30 | paid
      INV-7027 | ACC-103 | Tri-County Lift & Tool | September 2026 | 2520 | 2026-09-30 | open
      INV-7028 | ACC-104 | Pinnock Party & Tent | September 2026 | 1260 | 2026-09-30 | open
      INV-7029 | ACC-105 | Osprey Bay Rentals | September 2026 | 480 | 2026-09-30 | paid
      INV-7030 | ACC-106 | Yoder Ridge Scaffold | September 2026 | 1680 | 2026-09-30 | open
      INV-7031 | ACC-107 | Dunleavy Aerial | September 2026 | 4830 | 2026-09-30 | open
      INV-7032 | ACC-108 | Lathrop Tool Crib | September 2026 | 240 | 2026-09-30 | open
      INV-7033 | ACC-109 | Hartsock Trenching Supply | September 2026 | 840 | 2026-09-30 | open
      INV-7034 | ACC-110 | Calloway Pump & Power | September 2026 | 8280 | 2026-09-30 | paid
      INV-7035 | ACC-111 | Big Sandy Skid Steer | September 2026 | 3450 | 2026-09-30 | open
      INV-7036 | ACC-112 | Merriam Stage & Sound | September 2026 | 2760 | 2026-09-30 | open
      INV-7037 | ACC-113 | Quarry Road Rent-All | September 2026 | 240 | 2026-09-30 | open
      INV-7038 | ACC-114 | Elkhorn Barricade | September 2026 | 840 | 2026-09-30 | open
      INV-7039 | ACC-115 | Vesper Linen & Chair | September 2026 | 480 | 2026-09-30 | open
      INV-7040 | ACC-116 | Northfork Compressor | September 2026 | 2100 | 2026-09-30 | open

  - table: invoices
    rows: |
      id | account | customer | period | amount | due | status
      INV-7041 | ACC-117 | Gaskill Hoist | August 2026 | 5520 | 2026-08-31 | paid
      INV-7042 | ACC-118 | Two Rivers Trailer | August 2026 | 720 | 2026-08-31 | paid
      INV-7043 | ACC-119 | Amity Floor Care Rental | August 2026 | 240 | 2026-08-31 | paid
      INV-7044 | ACC-120 | Pardee Generator | August 2026 | 2940 | 2026-08-31 | paid
      INV-7045 | ACC-121 | Stillman Forms & Shoring | August 2026 | 4140 | 2026-08-31 | paid
      INV-7046 | ACC-122 | Juniper Flats Equipment | August 2026 | 1260 | 2026-08-31 | paid
      INV-7047 | ACC-123 | Okafor Site Services | August 2026 | 1680 | 2026-08-31 | paid
      INV-7048 | ACC-124 | Blue Heron Kayak Livery | August 2026 | 480 | 2026-08-31 | paid
      INV-7049 | ACC-125 | Tolbert Crane | August 2026 | 6900 | 2026-08-31 | paid
      INV-7050 | ACC-126 | Wexler Lawn Machines | August 2026 | 240 | 2026-08-31 | paid
      INV-7051 | ACC-127 | Cinder Hill Concrete Tools | August 2026 | 840 | 2026-08-31 | paid
      INV-7052 | ACC-128 | Marlow Portable Sanitation | August 2026 | 3360 | 2026-08-31 | paid
      INV-7053 | ACC-129 | Ferris & Daughters Rental | August 2026 | 720 | 2026-08-31 | paid
      INV-7054 | ACC-130 | Galena Heat & Dry | August 2026 | 1260 | 2026-08-31 | paid
      INV-7055 | ACC-131 | Rusk Valley Ag Rental | August 2026 | 3450 | 2026-08-31 | paid
      INV-7056 | ACC-117 | Gaskill Hoist | September 2026 | 5520 | 2026-09-30 | open
      INV-7057 | ACC-118 | Two Rivers Trailer | September 2026 | 720 | 2026-09-30 | open
      INV-7058 | ACC-119 | Amity Floor Care Rental | September 2026 | 240 | 2026-09-30 | paid
      INV-7059 | ACC-120 | Pardee Generator | September 2026 | 2940 | 2026-09-30 | open
      INV-7060 | ACC-121 | Stillman Forms & Shoring | September 2026 | 4140 | 2026-09-30 | open
      INV-7061 | ACC-122 | Juniper Flats Equipment | September 2026 | 1260 | 2026-09-30 | open
      INV-7062 | ACC-123 | Okafor Site Services | September 2026 | 1680 | 2026-09-30 | open
      INV-7063 | ACC-124 | Blue Heron Kayak Livery | September 2026 | 480 | 2026-09-30 | paid
      INV-7064 | ACC-125 | Tolbert Crane | September 2026 | 6900 | 2026-09-30 | open
      INV-7065 | ACC-126 | Wexler Lawn Machines | September 2026 | 240 | 2026-09-30 | open
      INV-7066 | ACC-127 | Cinder Hill Concrete Tools | September 2026 | 840 | 2026-09-30 | open
      INV-7067 | ACC-128 | Marlow Portable Sanitation | September 2026 | 3360 | 2026-09-30 | open
      INV-7068 | ACC-129 | Ferris & Daughters Rental | September 2026 | 720 | 2026-09-30 | paid
      INV-7069 | ACC-130 | Galena Heat & Dry | September 2026 | 1260 | 2026-09-30 | open
      INV-7070 | ACC-131 | Rusk Valley Ag Rental | September 2026 | 3450 | 2026-09-30 | open
      INV-7071 | ACC-132 | Sable Point Lifts | September 2026 | 1680 | 2026-09-30 | open

  - table: credits
    rows: |
      id | account | customer | reason | amount | requested_by | status
      CR-311 | ACC-101 | Brandt Hollow Equipment | Aug 19 outage | 1518 | wes | issued
      CR-312 | ACC-102 | Redgate Rentals | Aug 19 outage | 621 | wes | requested
      CR-313 | ACC-103 | Tri-County Lift & Tool | Aug 19 outage | 2520 | wes | requested
      CR-314 | ACC-107 | Dunleavy Aerial | Aug 19 outage | 483 | tamsin | requested
      CR-315 | ACC-110 | Calloway Pump & Power | Aug 19 outage | 828 | tamsin | requested
      CR-316 | ACC-111 | Big Sandy Skid Steer | Aug 19 outage | 345 | wes | requested
      CR-317 | ACC-112 | Merriam Stage & Sound | Aug 19 outage | 276 | tamsin | requested
      CR-318 | ACC-121 | Stillman Forms & Shoring | Aug 19 outage | 414 | vince | requested
      CR-319 | ACC-115 | Vesper Linen & Chair | Training session missed | 150 | emmett | issued
      CR-320 | ACC-118 | Two Rivers Trailer | Card reader shipped late | 90 | shay | issued

  - file: Support/Aug 19 impact.xlsx
    storyline: august-outage
    holds: [outage-customers]
    by: yadira
    at: 2026-09-03 14:10
    sheets:
      - name: East cluster
        rows: |
          Customer | Plan | Locations | Monthly fee | SLA credit
          Brandt Hollow Equipment | Fleet | 22 | 15180 | 1518
          Redgate Rentals | Fleet | 9 | 6210 | 621
          Tri-County Lift & Tool | Depot | 6 | 2520 | 0
          Yoder Ridge Scaffold | Depot | 4 | 1680 | 0
          Dunleavy Aerial | Fleet | 7 | 4830 | 483
          Calloway Pump & Power | Fleet | 12 | 8280 | 828
          Big Sandy Skid Steer | Fleet | 5 | 3450 | 345
          Merriam Stage & Sound | Fleet | 4 | 2760 | 276
          Northfork Compressor | Depot | 5 | 2100 | 0
          Two Rivers Trailer | Counter | 3 | 720 | 0
          Stillman Forms & Shoring | Fleet | 6 | 4140 | 414
          Okafor Site Services | Depot | 4 | 1680 | 0
          Wexler Lawn Machines | Counter | 1 | 240 | 0
          Galena Heat & Dry | Depot | 3 | 1260 | 0
          Total | | 91 | 55050 | 4485
