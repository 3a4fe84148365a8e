HOSTILE = (
    "=1+1 </script></pre><script>alert(1)</script><img src=x onerror=alert(2)> \"'><svg onload=alert(3)> ]]> "
    "\x1b[2J\u202e\uffff | `a` [link](javascript:alert(4)) @everyone\n# heading"
)
