// Written by scripts/bake-default-fonts.js. `coverage` is one row of cells: alpha bytes, deflated.

/*! The glyphs below are drawn from Arimo.

Copyright 2020 The Arimo Project Authors (https://github.com/googlefonts/arimo) Arimo-Italic[wght].ttf: Copyright 2020 The Arimo Project Authors (https://github.com/googlefonts/arimo)

This Font Software is licensed under the SIL Open Font License, Version 1.1.
This license is copied below, and is also available with a FAQ at:
http://scripts.sil.org/OFL


-----------------------------------------------------------
SIL OPEN FONT LICENSE Version 1.1 - 26 February 2007
-----------------------------------------------------------

PREAMBLE
The goals of the Open Font License (OFL) are to stimulate worldwide
development of collaborative font projects, to support the font creation
efforts of academic and linguistic communities, and to provide a free and
open framework in which fonts may be shared and improved in partnership
with others.

The OFL allows the licensed fonts to be used, studied, modified and
redistributed freely as long as they are not sold by themselves. The
fonts, including any derivative works, can be bundled, embedded,
redistributed and/or sold with any software provided that any reserved
names are not used by derivative works. The fonts and derivatives,
however, cannot be released under any other type of license. The
requirement for fonts to remain under this license does not apply
to any document created using the fonts or their derivatives.

DEFINITIONS
"Font Software" refers to the set of files released by the Copyright
Holder(s) under this license and clearly marked as such. This may
include source files, build scripts and documentation.

"Reserved Font Name" refers to any names specified as such after the
copyright statement(s).

"Original Version" refers to the collection of Font Software components as
distributed by the Copyright Holder(s).

"Modified Version" refers to any derivative made by adding to, deleting,
or substituting -- in part or in whole -- any of the components of the
Original Version, by changing formats or by porting the Font Software to a
new environment.

"Author" refers to any designer, engineer, programmer, technical
writer or other person who contributed to the Font Software.

PERMISSION & CONDITIONS
Permission is hereby granted, free of charge, to any person obtaining
a copy of the Font Software, to use, study, copy, merge, embed, modify,
redistribute, and sell modified and unmodified copies of the Font
Software, subject to the following conditions:

1) Neither the Font Software nor any of its individual components,
in Original or Modified Versions, may be sold by itself.

2) Original or Modified Versions of the Font Software may be bundled,
redistributed and/or sold with any software, provided that each copy
contains the above copyright notice and this license. These can be
included either as stand-alone text files, human-readable headers or
in the appropriate machine-readable metadata fields within text or
binary files as long as those fields can be easily viewed by the user.

3) No Modified Version of the Font Software may use the Reserved Font
Name(s) unless explicit written permission is granted by the corresponding
Copyright Holder. This restriction only applies to the primary font name as
presented to the users.

4) The name(s) of the Copyright Holder(s) or the Author(s) of the Font
Software shall not be used to promote, endorse or advertise any
Modified Version, except to acknowledge the contribution(s) of the
Copyright Holder(s) and the Author(s) or with their explicit written
permission.

5) The Font Software, modified or unmodified, in part or in whole,
must be distributed entirely under this license, and must not be
distributed under any other license. The requirement for fonts to
remain under this license does not apply to any document created
using the Font Software.

TERMINATION
This license becomes null and void if any of the above conditions are
not met.

DISCLAIMER
THE FONT SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND,
EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO ANY WARRANTIES OF
MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT
OF COPYRIGHT, PATENT, TRADEMARK, OR OTHER RIGHT. IN NO EVENT SHALL THE
COPYRIGHT HOLDER BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY,
INCLUDING ANY GENERAL, SPECIAL, INDIRECT, INCIDENTAL, OR CONSEQUENTIAL
DAMAGES, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
FROM, OUT OF THE USE OR INABILITY TO USE THE FONT SOFTWARE OR FROM
OTHER DEALINGS IN THE FONT SOFTWARE.
*/
export const proportional = {
  family: 'Arimo',
  cellWidth: 22,
  lineHeight: 15,
  margin: 2,
  advances: [
    7, 7, 7, 12, 10, 15, 11, 9, 7, 7, 10, 10, 7, 5, 6, 9, 11, 10, 10, 9, 11, 10, 10, 10, 11, 10, 6, 6, 9, 10, 10, 9, 13,
    11, 11, 10, 11, 10, 10, 10, 11, 5, 9, 10, 10, 12, 12, 11, 11, 11, 10, 10, 10, 11, 10, 15, 11, 10, 10, 6, 11, 6, 9,
    10, 9, 9, 11, 9, 10, 11, 8, 10, 11, 5, 7, 9, 5, 15, 10, 10, 10, 10, 8, 8, 8, 8, 11, 13, 10, 10, 9, 8, 4, 8, 8, 14,
    11, 13, 12, 11, 18, 12, 16, 14, 13,
  ],
  coverage:
    'eNrtnetPVNfXx9c/MG/nFa/mBS94wQsTExJDQkzIxBhjjNEYY6Mp0VhjTauxVqO2WKFear1RtaI/Wy+gVsQLpVIFKY8XBLmIwzBydxguMwwDw1zPZeb7PGewLWfvPe1B1PrrM+tN08Vyn733OWevz15r7TNEKUlJSlKSkpSkJCUpSUlKUpKSlLxLOXhvV2oSUpKSf6ncLHorzT7CRU7Xha/ehxGbFVvqtqckJf/Nkg+gSvQHl49TjQJ+gWXuvXsbjF5ugSuw1KCpBaGZDeUc6o0ZbhhRW2fThyQ9E6pn1EJKXkNqJWxiddFxkWVXfPjD1HwllQ6c5HTz4doIh8j6uz7aEGZ013wxZeggo5zzTBo/RkTtTtN0dUZLJNKQxjW7F0/4a30Yc5s45Sdwiseh3H6Xs7ZRtHyu7lQiDRmM0nRNxuec6bY+KWRbyWq/csph2yrB5ZZHcZ1RxQBgjDWc1xiRXixjlJeRkC2s8aFBOdz1MaPc3S+F6zP/0UdywZNJxXOF15u+75xUg46jeu1p4CfG0KoNN+avz2X0hZ1hZfzhYs42HurYI2gBQI1Ync24U0coFrTvZExl7T9jzLS/UvN3GMAoCUy/kqXdf9+CFRgiolVAD6OuJqJWphPbbUHV37hGMDbFU8q0vPV5QPU3rBJMQ8jxKTOGhgk13M+uBGOv5kx3kzYhsVYPYP90bS9+IKK5SlxPC+PYTNSsUYhJwh937zA8aUR3oXPqdxL/exhus+i++VkKGrj8uehmNMbnsarTl2URBZXHI42Gn+us7p5/nIKewHZ4Nn0w11SSUfW/hYLOwfJ+dmw1pIpcYxR0tBcPU7CTVNpwlH+m0bMCz0TWvz6kM7161T4MO2xKJEevvRI/+CyUTsdVPauW4XIVfuShAL/x17oPgSekPm1J5KSsKFBVt5DXX6p8O7NWjBO8chDdw+xALH3xKE9B84PocaOfxT4p1jmKl4LLtcdYCspGoKam5gZr+BwjLnSytONwOBwhrGXUqxSlpgnMtndFFC/GZv3CLK2sMmT3nwcfC7T9GOuQcYFVL+x2l2yYv74s+ECntscVJ8cEscbGlkkw8briOHw9QXhzGFubw4f4ebYFmyZnSajWU+LpGCZ6xqAUzIKCrI5+IQXtjMp7yRAFYRXRNZ6C5BUcBX2rYqIviMhmpom43d4XZ+a9UIG/L4TwBs7U4UNgvs52CM6HdqjMLX1gs4Xw0mY79PcUdBHt/7f6nEC3voVmlBJ5tQFumj5HrbhJa5XIkummmePxz8jsQSGzOdDegDEMshTUJH4sy5DPK8MiCvI6fpPnv/nl5e1RkIOdmjfXh/8yCjKZjbvI95SCdqKFV4opiLYhlb1ILs36hWhKZHu2KDpD1FFC9/9Hr/oZxTeLbtuYwHCjj05j3Tz/Pb26TqLduMo1u14UWvHEcwU9uAIR2DjiQOhrgX787cxaNfI43Wb00VwprI9fZbt39vEUdCzUSBnR+By9tqinlOYoMT4AdhwtLAV9wLqKV5uDEYv52knBXz5V27jtgeZzgrAy09tEOVGJjWjZcEq4PBSLJudAewy1jO761G6ccTtn4ug/m86Yboc7nU6hg0Xzvpa5teFQsbJlcjq3z1eGOrBaBArbmb1/ehg3idKfxy/wtuWQFhiAFaF6Tijx9N4Yuz4LCiL6XERBW8LKfiN9sMKrBVu6vSwFTWpTrqegtElUmyjjGQYE7ZZCt8kx+VBrokw7+njTNA90ZLMEkyaiW22Fgp0Lu9MSU1COoj14TdATKV3AU8qFD2fownRnvzAkrehid0on0U2lwgV/eVDeZJCCCgVLlJCC9uPIWpTPaiXZ0S+Fm7M5UgicnVCeM+sDLbNFow5u4fnSo768zVPQGockty9ilAOAIMi/Z1R1XkAj14fDPqklwxDDJM2IZXnUfCMt5GLwfChy47NRqTlNpz01ITWzK4S1Kax62aBlDrw/TSptbBh7l0d1XkUDe7WhOrWA7cM+lxxxrOG6Ngo+2pyHYSF6ujR+vgGdizSFx4l60EBmeXia+jYayTIa1wd6qQtFRLdQx74umnDJr10i9k1CQR+lKOgvQ6SCfY/ttqm7lFeXRONyVFX0Hu4HuJr4uqAmL53AxgdjzEN5Fo/D/XM56wU9vJNdDK+ov1vQK1I3yVIevTsKckg8q5zXXP8Q9K+R2UICCko4DVXidyOWI3Bxynn+1p9YCtoCt1txbeO2hHeP/yIq0jINyFz+bak08fnh2IheWYVfiNxcvM04BVlvjUFp2s6qv2lNSAkb/qoNI1Srz1hnLM4mKgFbvnB1JP1R3/J1Yz660T492ofK86gQgEJGOex6OMOYdtNyFoigYgDnXpeCDsJnTmo6OwraGFIPG+qDFd3+bpqnPmUpqKsvvpmhoEKMa/21Knp4nGo3Hx6dh8Wktg9eqmIFT0FefVxhnhq/miMcmlEKonYcIVNIyWbZ3kNH8Ase0mOcmR5JxChc7HvYg6KAsprvQ1q//g7/FQVZRVtAEQW1j5uoxzubhSQjpFx5igccP0iDlT5uv+dE4/34GBOYSJtAU3WY84emYeX6dZXdKh0bwf2D3NT40VobYsdsQdjTEGF5cKYUZGORNkkLGQh3V0N13vLjtE47cHOcywl0o6Nygq3kSIfadcrFLgXmcbTe52YnE8GJJjYMnSP7rlbEhrmunYyg9GODFHRLy6H3YhcTf7OmSbKXNuvus9kV33Wb2y2e0Z7JPjAL+8LKyjooXFVZwQwoaL2Afk0n75zIIMpNUdADsY8WSs6X8rq10Xx95sniAOTnrNssV1fVRffETjwPDk17JLIeQim3bF1m5GKfiSuT0oVwdBRFnj7OPbW1TcptbaVvYdYmeFahG1pIoBc7eB8gmuEcpyCotQto5yfnQXgxR0F7gX43Asxu8TY8gGgJ/4F73bS9TwTwfshi6sjSgyr2MaZZ1nTBGETan+C7ZZ2JG/jRJXBGJ+XAekblPrdEXU3U/IwKp5NbLzZaWZR7VQbSq+/HJbQnB5tH+mjk7wVAy1njREZMv/aUarS1or6+vt4saGE2FKROwmU2SEF9T9Wc0zjNUlDvDnQxFHTpFR269Xc50e6CNjTrwzBTL6EXBew0tI9hUN+5CypiQ3WfzoKCTqCB9uA597bFs+8iLzxEg9B5gn6AO3b1SUzFXcH0/sZ7jKQURJMDhihoWayS6BQOzGIhWXipiFZimCMFrKf9cLP9dRFVtTEvxtfav37Ija4Q9jlz2sFWGTpQwK8DGCF6zLZgAbbTVTbnMkMKuo37hky1q62kIVyjW9P/RWIeLrB92K2R+tfsdjHRwpfsnBVqY3skGNsOgcPpzaVtm/i+BfiMWDIKWoMRylHH2VX54G48xeJLenDbqHikUTbonhkJmXNUgYtr1wLZDNjYUWaYgrKi0jE2tlgGIFjf+ixFQfexybjx2W7aOskR5ZG+CKSPGCfvgloy3HQ3ktfx53NpdsYHcIAGRoxc6yDEhxnkiEh7hLYv5R2yKAsjlHMDAwNLjM9DDhpFFHRHc8rbDVHQcjda+AjCWtsYGwwl2h4vIY6ClhbvJ/MIjui1lfB+sDkCLuxjmVAWcxdbGQxeqoi59e9h5ggQ92Pvaz9PP8E+M6+w5YnC3aGz8cGV3JTnnNbCFM4yOjrNRy2Lj2r7/00srNTXN/SjTxeJvMi71z+h4oF+E/l7AVCuEK/8DF11aLE5QLdYWhEfGBgYUGZDQfANJaqbDVFQEYpbIotZCuqj5zjQouvExVexcaZ65tXYQnl6wptKpA7jIG/axFbELC1t9SN24PUpKD0cMNWCC2a24EBPkDpj8xWde1geFZ3xegg/H2ymIgxlGKegLskQBVWpS4jSAvbZrL9VPkXlTjlYECZaCGalKxGtOnRB49YfOYf86kjEIQMUJG7BAklL+TlmQ0FqHHuMUlBEO6mzn85O70dCu4/tQ4l237LZ2UnMmZXVJhub4B2yuBEburtkVhREQ1hRzO44d6OiQt2K759AHz+oAHZyDTzB3tOaI+Gi/C+57MMg2tMMUxAdUrhbf2R39onO6OSZFAX9ijzDtt2KGpXjUWb/tYxuFlXw+68Vc26GFnb103X8sfwcQk26e/KUsUx6MgpSwjMYndGMWAWAD4w3u1cE4ec0gBnmdl9CClo5LixvMmnFFp9ws173Ww96S3jzpsSZmmlyBY+1tYSrzCgWhUF+0VxIJwtS2Zfv7OzjKqmNy7pmBd5yLsgqrguijHNOxLu4jx94JLaggT6V6MIA0dp4AdVPq0Avn2q3WgQKHfrpKZiKIi4+bhHYDulTfjPJiBViIrEYjTIUNJOM2NxM+lyfi0rEgqwfhHHMIAXNkRtCz6w8Ba1Vhxt0nfgK49qCmqvElzHg19bWXKnfS3w7FaZIi2Ad24Vrwjp+qhaEcHkKWjPlrXysG2jAztEwF2C8iDsRO/2CMn19RzuuhJU8/lkXxJDzIhH+oHByCqoVLIrC6uhZyzm4dhSKKWgR69Ev46mghYuan7/AOeRSOPLz8/MXGKCgRAvneVIIae/MrCgIbRg0GaSgEJEdBVSspyBRH0qnKCgsmLMl7JyJZ0fch6xrHWGMmY1RkFujsXqBIylpZfNZFtnW6aTgwyEPC/fg8xRfoK6Rf/pWRCR+ST7uiR8wTEFmD+4tSuFOElnwkfEC+OXuC3kdNXn6Wp82fHKz6Igg47Ja/oG6+qkMmX8uUFWUF4J/jpGLbRXW/9J8zCQPL6Sg/N1G/7k5f6dQf0100mIj+mi+HCQDFJQ+wh+BIrqrVJLJwwX5B6ccvf6U7Vl3JZnd+IIN6rpM5Ab3CRMbzgp2oVrsuR/f6m9x+X9ouRpgl67MbMGuI4nWWu6FwlLigaaEMB+A+iaEYM1qQ7fiw5h5m/LZql7fvrPhlbr9UFNTK3PS7RUoOPSLTFpAw+90mx7Yp2yvIjL3dSkoLaBVG9OG0OtTUCPK6Qy6BBc7BtZ9J6MgsksoFlAQPYJP1wnzhDYD6c3M9YTtzpUS+Z4r+jhVwjTNyxTanAtoofXvuKOPIgqyRLWIz7eQmSPpBahnK1m1ew83bmsZIt1jXIReusIdiBRSUOYwBNVyySnoB8HnQ94OBT3ALSpiD2pq/LCaDrCJsgLtawjVA1/qtfs1s3pBRsxJ9GV+hgEKOpAkIzZ7CgqR3WBd0EwoKJERO8Q+ZxZgHR1m50w8O8I+zC9YQpZOQWokgEz+fYtm0DMBBeXheYj7fkmvL1xDtiFVb34YDn+UC9uTd9THl1t0Cc9LH+cKypJT0BrBe5mSPxykfMiwrUleTu5vuFVn0tkZFCTHO3uIqsN5HX/mv5ZLasszBWrLVQMXW8Tujadks7g6egYUZEmalOCE23D8sWUVlb7044WHDdFba2om0FSzk6Uo2W632xla2RWL94xgQvSxHi4jtkGJdQxjwMR1wdnHb79oDIJqjW0xqaYeQX1awyqrHRO4wWPUDM6IERW2GTu4e7W3WMjgMj/taeECuhvxHa5QhqZB7DpMmhMJm91MWKOx8Wk/ovpK9SMqvN0BjOYytrb2EcS+J1aryX0DBEJFMYx3e+P6QxgzoqAiqN1RFoynTGsxnCns2hIWd85DmSeioMUSU5y0T4GvN4DAGgM9K4dcd/VpPHaINy1CQMcwK0MYae6QBeereAqiKsRfOuNc6N/kV0XZWD+wh7JiwLToVbY/9gmZh7hPVogo6FdEtPfNvtIgBW3Br++Igsrh+tEbUL5ndklQXLd9bCWIaQiN1bEJJt9nCeBpDVfbTKYRPL6jjqYZoCBLAM/qQm+Hgj6KBea9aQqiHtgqJnGQbUEZqhhnly5LAE01YUMUtA8vL12diGRxfxjFYy5a7UN/26ioAnNY5ZPYvwLfakU4utRTtl9edYqHePoZfKKhGNGqqiruDHTqjNibEofge0HJ5KMQpatsjJXKfDFllP/Kc7Gyjsj6QvZMi23sdUqh5wccUSOlOuTRnUv5XW7h51mOOJHwnh0FuSaFobIXSrgujd0bJOSyXlszpWVP5x0blMMO0Rd0eAqigy450MSFOBe1SWE7/91FCaKPmhwblMLdnzHKb0aUST5Zl4yCvk8aRTMWa0uih8rragZeAVOWzpnWTfmSh3ovnahw6WKjajvsQXX8AXtGDECYTcr9Xts8bISC6IuOYCzYcZxem4Lomk/x3RAGntKcTDXI713LY3HHGuskEQXRHbZEe6stqE48XmJobGVhAJ5DItNe5uNY61v8ath5joxQkKnMrciDfEC0Fn7+9CW1Qs0kGtFljh4mNsJfYCLr7ymo/tWcbTJIQemq/R1RUFaH7DteprjYdWfsUkBuYlODH3RI8ot1nPf2qb0l/FDyOmXJ8QEZoCDa71N6y/HobVAQPWah4A1Q0ILmsOo5w7UQLA0q3JztS4zNUEasdFSJ9gryBOejIa4cYY9XaT8qen5+Bv9Bu32IzaPNOobXnslbWoyH+3jeSsS4Gs6biaf3XoqC3md5O7+gcV/01Q7qF341cUbytS91y96M+N7hz5lkOF37LWQ960x9A/WdStp3CM77V44s39DBibdLQe+DmFbv0Apabs6iiTkI/tOj+IuvMRYb/abk+yDf4IVR0+1oM0xBu0W2KXmDkpv1Nlr9MObht4WfJvsFjRlI7fPULXsjskl+l5+asFT44lJsqHxuauLfrQzA1/zVv3BcSX9BQyBJfkFDJIsfTUn1fw3nTuLB9ZA8i9+ZWtWMkX96FP8OCvq4LmD8gO6iuPyz0V/Q6Ec1/X+X/wXdXDMx',
};

/*! The glyphs below are drawn from Roboto Mono.

Copyright 2015 The Roboto Mono Project Authors (https://github.com/googlefonts/robotomono) RobotoMono-Italic[wght].ttf: Copyright 2015 The Roboto Mono Project Authors (https://github.com/googlefonts/robotomono)

This Font Software is licensed under the SIL Open Font License, Version 1.1.
This license is copied below, and is also available with a FAQ at:
http://scripts.sil.org/OFL


-----------------------------------------------------------
SIL OPEN FONT LICENSE Version 1.1 - 26 February 2007
-----------------------------------------------------------

PREAMBLE
The goals of the Open Font License (OFL) are to stimulate worldwide
development of collaborative font projects, to support the font creation
efforts of academic and linguistic communities, and to provide a free and
open framework in which fonts may be shared and improved in partnership
with others.

The OFL allows the licensed fonts to be used, studied, modified and
redistributed freely as long as they are not sold by themselves. The
fonts, including any derivative works, can be bundled, embedded,
redistributed and/or sold with any software provided that any reserved
names are not used by derivative works. The fonts and derivatives,
however, cannot be released under any other type of license. The
requirement for fonts to remain under this license does not apply
to any document created using the fonts or their derivatives.

DEFINITIONS
"Font Software" refers to the set of files released by the Copyright
Holder(s) under this license and clearly marked as such. This may
include source files, build scripts and documentation.

"Reserved Font Name" refers to any names specified as such after the
copyright statement(s).

"Original Version" refers to the collection of Font Software components as
distributed by the Copyright Holder(s).

"Modified Version" refers to any derivative made by adding to, deleting,
or substituting -- in part or in whole -- any of the components of the
Original Version, by changing formats or by porting the Font Software to a
new environment.

"Author" refers to any designer, engineer, programmer, technical
writer or other person who contributed to the Font Software.

PERMISSION & CONDITIONS
Permission is hereby granted, free of charge, to any person obtaining
a copy of the Font Software, to use, study, copy, merge, embed, modify,
redistribute, and sell modified and unmodified copies of the Font
Software, subject to the following conditions:

1) Neither the Font Software nor any of its individual components,
in Original or Modified Versions, may be sold by itself.

2) Original or Modified Versions of the Font Software may be bundled,
redistributed and/or sold with any software, provided that each copy
contains the above copyright notice and this license. These can be
included either as stand-alone text files, human-readable headers or
in the appropriate machine-readable metadata fields within text or
binary files as long as those fields can be easily viewed by the user.

3) No Modified Version of the Font Software may use the Reserved Font
Name(s) unless explicit written permission is granted by the corresponding
Copyright Holder. This restriction only applies to the primary font name as
presented to the users.

4) The name(s) of the Copyright Holder(s) or the Author(s) of the Font
Software shall not be used to promote, endorse or advertise any
Modified Version, except to acknowledge the contribution(s) of the
Copyright Holder(s) and the Author(s) or with their explicit written
permission.

5) The Font Software, modified or unmodified, in part or in whole,
must be distributed entirely under this license, and must not be
distributed under any other license. The requirement for fonts to
remain under this license does not apply to any document created
using the Font Software.

TERMINATION
This license becomes null and void if any of the above conditions are
not met.

DISCLAIMER
THE FONT SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND,
EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO ANY WARRANTIES OF
MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT
OF COPYRIGHT, PATENT, TRADEMARK, OR OTHER RIGHT. IN NO EVENT SHALL THE
COPYRIGHT HOLDER BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY,
INCLUDING ANY GENERAL, SPECIAL, INDIRECT, INCIDENTAL, OR CONSEQUENTIAL
DAMAGES, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
FROM, OUT OF THE USE OR INABILITY TO USE THE FONT SOFTWARE OR FROM
OTHER DEALINGS IN THE FONT SOFTWARE.
*/
export const monospaced = {
  family: 'Roboto Mono',
  cellWidth: 13,
  lineHeight: 21,
  margin: 2,
  advances: [
    9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
    9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
    9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
  ],
  coverage:
    'eNrtm9lvFMf2x88/4Fc/+YkHP/jBD5YsWbIsWUjIQgghhIgQCgI5AhkEiHAFNyC2BAIkkLA5hFy2EBYDAUzYEmMwmx0bjJcx4wWvgBe8zXjGnulZenq+v193Ld3D9GBMyC/J/c15qprurq6uOvWps9QQJSUpSUlKUpKSlKQkJSlJSUpSkpKUpCTlL5asqqqqxQmvFCYH6P+ntJW9x0OHt4lS8ZfJIUzK30FmANiU8Mq2d2ghLS3lQ3ZoaVldzebJb5udY6lkLPgvnqHM6rEMu98vjn499cYe4oEsB6tIqZG1F5Vp6glR+WLIuZCVFveFnlrm9+hoqHWWrDkVa9uno/8RxauRQ9YrY84/OgjVEG2fdkVcZ8wLcy6n8lJ+lT88sJ9XCqo86kipeVsJNAFh6CI6lHLqZfAqK5aDCR/1+151+Cy/K/U3n/pixQeb0cujquexGMV/dYSVmlxx6QY6Lcsv6m0QFsa5EdVVnslUH8B4nbigsF7vMCo+Vilml06OqO77bJ3MR5AoU3zcE+OuGssaBnL5S9MorQ+dKay1tVYaPNWHaBNrDetothzSX9zqiBgqvQfK03m8dn5UHSlhxVwAmrvmIz7ul4dVbz2rvOYD/9qYOKNVDTP0SgMaiKgRjYaCYul/cPBj9OmVUvizifpRp1ceoIOIKtBtaChv7Yjod9jUFW0kZh6GLHz7uHxngtkqtw6URRR8/JY5LoLP9vc9EQBn439X2RcLWa95LKuuR8woBTHf/PmRrgj/eL6V4Zd0UZ5v0bilfer8KTd2DxUm3ypIuS9rgTOrsYZvF13/u+lFThvlp6PfY1/mGQ6RNVqwB49NvllHd5labbH/FKHilErUX/UHxyDVF8pipe8QagsK5c052a4hjd/SC/craP9mtW64W4K4Kp6fpcjFeAmjnZ2dt/gya0J0+DtW/sHhcDi6MMpqv2O8VcVRoUjjnQjM/kATegnhDi+es8qW4O1Vu141i2t9iEyXQGlt88LN0FeKYIcP9YJvzcNQVotl1uF0Op2rOF2MygbO9HCbl7HhDb6dc7gw7Dgdw7c8ybcy+OaSDd/c1GfyrdbkWxmUrjCuCL51NLsxkiF63R3ENcG35pZxDKZzPfQ3D2HU+Lh7Tqcbo07nPb0yE1GDbwWMVV4i8uK4XqnD7hso/QIOvZLuxjU6ANXYhT+KYAVlKtirV7bpA/ASkZXxfKNOrEvEtwcMr/Y2wY4Px7fXuJufkz0p35b5X1lqjcEddnw76Wj/v+HbXvT+eY2/1lLJjm90Beem3NgdlJt8u0bKTVFZhI3HVI6KUgx8eRFhw8J40UThyzdc08TSvEH+fpNvQ5am6yKmYUef4qE0vdp2t/9W3CUMup/bdr/PADfyUheO0lF0iYoGwbcjGEyjKhiLhBa4XudQMQbF87WQfKvASYsNDM+/3+D/ZVYYx1q6gjajPFNTP6ZK3BU3bar7wXxiVnXZFP2XnvAJ+giasdBTR3XS5vgYnmgBwBYzR026m6E8LxRdS9MVLGJ804gq8UossyKzaR9WyfI0fcFPD2J2PN+Iqix68AbfNmrRr8mOb1gT1STfwjME3/LU6AraBr4B6T1IH2IWSnYQ62m1xhQpV/+enHFmiaSoWKZvQudld8S2G8O36Ro+oWXQjMpv+KkWNSdxhzkS8GX3iyl5imo6ZwVUJ7/rDb6dxv0EfMtSBt/JWf3DfItgpu3vb/AtkcTwjWjtfwHfxi0TFMO3s7j1HsagGVjr+4F6j7HiKm7UswbrcImol22Hzt4F0YtBYR7/hKrvo49kC/XPLTEC9bn1RcMBQeUrL1RNVXuFf/kEp6Y+BnU4wEteLKaV8PBN9/Iiybft5cVEl62+xHd4wUtbow7Jt0Z8Zd7iwrcx78kJhPJZyY0NVMrcH/pS94n2SM+RXlnXzA1YG6RlDx/ZhTNvzo39YRlCxvjsD+Yd9/qPPrsm9o8WPLPwjboY3w5B31RKn6yXfMsKo/DtfPscLiLad2ruu/Etn780f1SyIZZvw2jGS8k3lAq+HTQ8xmGmLqwH1Wyb2YVhInqJY5Jv1ArmrgbwOVHR3qVxfJvF+cYo8ALnqIRP40n82o2umzgtLN12+PNYeUU0NH1IGNvGra5MO75NVz0J+HYOG31Nk6rhzBqPOnxR8q1KCdSLyMIpl+q6wVUxoyY0Xin5dnwo4ruXLSMLgLiSdi8Qdvq5/qo4OhruXsYDGDGO5wsA31v4VoWRgji+XUeN31OndvDWlIPDYRlR+dmjjYleByPlSqgmQ3Y08HtYBJnGsaZTDSwxyunlbtXzZJ61191CKYqIeDjjgGFBDGGfXunAkhPY+A1+Nza9MRyignHsYVaEfts1FlnI5KiRqZ2gPwHfjpsWxTvLLdy0+zl7d93Y7v7O3Yv5TQNya9ocwEBtj6gVBCLozLJteWcsbWuxwdw21eASWXkfvmUElGlyn5u9YQyqDE5KvhkmyxCOSYejMRjiVn3qoK9Q8q0bQ+GxO6y5jxB+qISq0i2uo+DjMW2iReU+4BaMEG0QnivRdbXRfOdW/+gciYnDnTBCRkRU6TSE7cojiDit0dKsF3zuHnYsjpR036x6JDq3KRjKEHxbtep0xD+daUirJfRsfMtrplWJ+XbUBPJU+FaH3jRbvr0ahKtR8E3td83lQ1pi9K2dB5X0HkwbwAW9/KMRF2tiDqrBt1wv9/UqEKnfZ85cIr5dRyM5cIMNNJ541LHHwlncDkAsWmpBC9yplmjETrLjG7XqWLXj22A/3Y9MGu7pQPfvEzgj+BZo9eMpDzQi8NyP38TXKB1BQbGjCLSOMKeassvKgLtlvwhPwvuwD5Jv461evGRXvo1xPH9z+K18u4XxRWTDt4FBvBzB17y1iVaPMLpuQWkPiNUZhK8tiErRUff9QZh8U4Ao075KvLzTyV2E7LIGeMvKTsXzLXUCS2gJJlKZh7/rHs6e5xvYLvjmNPPVlK3oajPKNqB0h8PRFMIw99EL76I6Ad/mBb3f5kyRFNd4NCROnrbTyG0RqR+B9uwzQZDClep6+f4RBPLo0HabBs7ghLV606x+rp551c+g+KXLFYTP5bJLmDxu0MXW5j+MJ6YdXxauTMS3avSlme4DehcKR/7HGZJvzdrzugDXxM2ApyXEfVrdbXKLECStHgPQxeyD3CBO5NcbxsjbB3ccasuxHGEaGsLWzOySzghcMpyQ1gMHW43O6tIR6jtXfZc7wkpKK+fWDONx7Qjf0Fve5NtLPsAsv1BBlvwC22lPoZ32VVRUrBAWl5k8sePbdPlSd6Yt3/ruo7JJ8u00TvIhvWj0rY3DRo+/jWI0i6lEu5EkuMX51uT0ishC6s0Q4NoYz7fZRh81sFjHaozrZgXLDqAr2hbtxgJpe0ek9m8GGFK5iV5L9nw7al1MFr59gQtUhNuTTfCPZzLphPFRxsBvoDUIM1WewFZajjH2bSrW0ZecbykT+OrjwjEI+52TQb8SwhrKMfm2mOZFo5m2jucLC99uILCW7Ph28RpO/cqtWxUraU6UzWmWGl1D/0I4nTewirYhnMI7uoxWWPjWWZTNDZF+7KDU2+XT4v1TK9/oPq5QKXf6f8TpdlRVYItkJ9x8gu6ilnbAI9fmdUwsluZG07QEfKMtYZ5X+ahHHSymmY2fTcq3s56ztvH7tBfV09SfRAeyy32Iyuxja319oM8wJ7Nc6EfjTKthYCFncUx2F/L5nv6UjVGmffv5Msu0DS3ostaue07sMvk2sXN2Ar5dh3eh+VDeXb7Q5wd7yOQbZesOJ9PEHfDl0W4zUlIsjHBKdeFk/u/Cmjuv5zLF0kwsbnQvTnhxbb+pJHvxkhsbLZWPW8ld7DzL40PP6DJn+Qzg+NGrSmSrXrnAI4Ex9tsBvsya6+rqjpAlv8BCEMfQRfcBdtt8aE5n87vwLeyV6zyWbwNf4+tmybdMpfcN++2cJKy3fh7/nA6DNjdE/hTokTtb9smXUBZNwjcaw34RjKBQGCUIqzzaeQDAdUuG0Sd16lv4ChLwLSvkS7XPL7yTFDomNOmoGfG3CSxl7A2Ydy3WFUrE3z7hGr8zjm+L4DcGPs2Mv/mxZFK+Ra2IjuHbVZy6xY1LVY+68gDheiNOMYZPzQBekG0SizFBVGjh2xrLWQitr2qPXfwthm+r0E3d3GdYh/LxVz1NUc60bDdkXmZeJJTbaGb7jiIsSfVNpwg4x/EtbSBym21mT7VOP/pd0ZXvG+NrZ5NgHveYVqJpfK1+GboYPTjylHnE7TnD6Lb1iy/LOeA5ivPSu1xCtOmP+Ke54QmplR6spsVS5WP49hMUMQA5RQuJ8sEyM3e5ihnKnJKZQZSHCM+CuInSzSZeiMQsrdIVp0hqz677typiiWAnP7uhdZbwlfnQYQjzTxdd7QWGZGJje4two6tbHgzlh/eNs7FuM/o5kWLG37j1XmzE306Xr5R8ywhh2dv90x2GQ92Hg2/3T/OK9xJlmfmFA4egLrXj22DGmfRWyTcdnRqZfRvikUxrD/ZjwEgCnRL+6XqEWBJ6xfWjhtbdiONblr75ZQJZwiLvl+t5CJgP8CMeaSOoQHCWGQWtlzHUMUsk7g2+kYOHCd+Pb6O4u600hm9eNvoxfFuiY0PwbQW074uLi4vnxPFtsb7cYvnmk1GpxHxTVW37e/DNbcO3JTphrXyzaNKnD/o17lXH8m0Cyy1f0acVan2smK614ZTS5xYblR/mPNShVA3mS38uetAS8taGE/BtDwvl6cfNzlNelaKUTj5DaevS7H5efhCnb2pbWS4xw+PJ0dWS22Pdv5YGqambbdUdtCKE0CKbJo7FnuopjzXnaKp821W7yxIurrSEQI7RD6YBaeHbfi0k/Z1tGM+iTXzmjjQ0NDQBDQYPCqLqHPoKbBbSJrTltJMbc0SfwSsaK4Q6iw7JK0Qb/KqMIW6oPWzf6ZS9LZqIv8X4pyNQ6y1rKXWdsMmPhL4KKb1Rtrpz1Gh3d3cQW02+NbJPz1cjn9AMham/wbfbQuUS8i09oDc0gEOT8A2RAtqnL0nx0nbhgcXybcgAsORbYZTzbYYaLaLNCGfH9SA/HF1Lq7ToQhl/a+Fp9Q3wF+iRuVtxfCMPdtM3cuB1g3+/DJ7pzupzYVK701pQZZrudaL4SHTfjm+HzPumzrcFukIdN/m2guZG1Uz+2Rtp/lAHm90w1uqugZiFEqLV8oRJjH+6g+ZMmW97r8FbMBW+ZanRlbQmyh1p3T/dhFAK7+gGWm/Ht4y66hSaFwQ/q7TRXBg0gM91r5p/xQW0yijosDpRALVF+lw9UObK4xRheaCiSDHjpgYwQwn4dvo98qdVFlRYZX80t3zInPeH+ZsUDnwqyDqC/YOGWhSG0dkVxcQsmxaWmSdCjDAX5r8D39oTnC3X8TBmucs88L0LwdaAuQmbfFsexpAewGMq1gvXs4DFfzH901p4nQHhPJ+BvzUoLc1Gy4C2w+MMgUeC6e4wouZxsZfWNVME60klWlheYfM1zaUF1updGSBK7R899tlOjoT/GPbOExbPmAE0NfWCxz7LoLRPmOffmvoR+FQsszbdTlwbRxcqRbj1FfAFvf38Wws8bWEetzH4VhTBYd5au970Alu+0XMxpLehdITEuZqYHtxAoCPIT5QbfFsPlXkc9fA5XyHwSTzfLkNpC4rWKDOMcKYEVw91c6Tl+nCW1kNbHse3dVH06L3eb8u3dCWY8d58S/Oj+q5iHswZqRgUr70IpcUr9oxKI6DvE5szulrVsdQ4vlEFgm1eW77p+QXV4Ui349v8lJciGHuS3bbg7XyjMvhbFfwqGph4pohD/o/gfzZha7+1o/vXesPwMzZeBUMtL0SvBysG5FdMV6OqUO0mtJNbjMExuHMqzahxJ4Q7mOtGQF+nMv3oVRPw7Zw0799dStUr9nlVF7U1yJSgEQozN7o0R/g1+/SdfWHF8cyazLNEn6zx92nK63fpToclyxorD1V5zmJmZMxy4YhbGzP9D5Nve2Mi6DOrx81Mfgzf0m+5I2M/iyNrJ92aW/wbYkEkYp7imF7pUUflWLX5W7aYjcXkT1egZ8qzUKLKLHZBrV8bWS+cJ93x/56plRHqV3qEFVvqUt1lGTJf729aYeZRdNkbTxc6PxpR2nfb5E9j/r+Q98ijDp6wHkqpgCfHzFawJuP59q0c0qtj6miJjQVJdNGlhdCebZ4PaeGnw9MuDIb9bevi8wuUcmVUHbkkjxQ+x3Mzuf2Eavg54jvwpuvdaYnj2wmuB1dt+Ua1OPz+/unmfnW8Gn7GKkWtVEIOQasz7ojrF97r9Cdh76WIiOp+M6AGn6+Lt98o7WEwWAOkxvPt8htR6hi+0SchbgA9sszPW/hGlz3a2M+ygRolVM3dh/TH4UCtLd/y7rnU8UYZTd45GAl2M9zmNAR9513yK5rkX4HoJu7QM/4/o3lKdBtljsizpiXi2BMV8fmR0axeZNnz7aY1zvBBZX6p0vzNVB+6BMufTn+0nqJNLEPazMlvWlleTH9f2WNJ1iXF5uhROxr+wtfPgBbz//q15eIkZVaVYs+3BzW6XPvTuzZtG9FXPDDwVkl1Y/uHemnwTb+qEMqfPwuZw9iS0OSyZL6tfMsfCOX9aR0amTo6pw0My61p/njXuzyyQHP849fv/ejGJMTeqhdls/5Svk35//XMIu7907t2M9rmCGHSoPkm5yB8uf9ovp0YiomJxkp6czTPjm83wn8zs2ah6c9V9he8yxNz78/6xy/fQxeSCEvK+8icWp86VDLpbUcQ7N7wwV76l/CtNtTytoU+z9Z+y835u01YlvwL3dy0pPomJSlJSUpSkpKUpLyH/A+4uRyF',
};
