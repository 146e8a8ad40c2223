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
  cellWidth: 19,
  lineHeight: 15,
  margin: 2,
  advances: [
    7, 7, 7, 10, 10, 15, 11, 9, 7, 7, 10, 10, 7, 5, 6, 9, 11, 10, 10, 9, 11, 10, 10, 10, 11, 10, 6, 6, 9, 10, 10, 9, 13,
    11, 11, 10, 11, 10, 10, 10, 11, 5, 9, 10, 10, 12, 12, 11, 11, 11, 10, 10, 10, 11, 10, 15, 11, 10, 10, 6, 11, 6, 9,
    10, 9, 9, 11, 9, 10, 11, 8, 10, 11, 5, 7, 9, 5, 15, 10, 10, 10, 10, 8, 8, 8, 8, 11, 13, 10, 10, 9, 8, 4, 8, 8,
  ],
  coverage:
    'eNrtnOtPVFf3x9c/MG/nFa/mBS94wQsTExNDQkwIMcYYYzTGaDQlGmusaTXWatQWq9RLrTeqVvSxlQpqRbxQKlXR8hNFkIswDCN3h+EywzAwzP2cM/N9fme4zN77jMwwRZ82Yb1RVvbZZ5999l6ftddaZ4jmZV7mZV7mZV7mZV7mZV7m5V8rJx4fmJ+Eefknyr38OevqBX7lFR349uM/kF42zr/VeZmXZCUXQIVGa3Xyfw8DLrFN1uPH2+L3v9TqXhW3kQHeRMd7FTXxmmwbUpqSuGOsQWh1CV44L9PyLIgdnCIwqmnTER78JLne23CBVyyBdTvMYrMfe2ibj9PcdobkgROsZsGb4OhZImq16KZ1aY1+f20K39dhvBJ6/yRk0/Gaz2GJMVj5wQed6e2anbyxXfbXprEa3W0JX/GN9vQEvcZ1nOpbi+Qzrhf7XxPAHfbvEACMcE0W1/mDb1ezmhuIyC6u2cl+ydfxGas52Bv01aR/xGW59NW4bL8pKHU/tY8rHvMZRnUJ+I1tkq0+TchVk8Uq89p98mj1Cr5V2Nt2SLwQQGUMXQZrkc3ekMe0n20kqf+MsHM4qRPeD4BhEht9KwUPznRhNjBAROuBLlb3hIia2FvuNXoUV90mcfSyvZjtbXeLW3HVrhcf0Wv+gh1o7Zji6+U238jkTETnegcidqIPx6ZV3fiZiBbKYQYpo9hJ1KDiSRfExBs4BXsK0SNEKfAw8v9TsOk1c+/iYNh34yvNtNaFF3N/X7ohaWBYGvbXJbDoFnV2fWQYvoLxVBJ31FeWU3zdvwqGV2H4n49hI4JlWfFgeKYb1cl134wzwitD11q8EZv9WU2Xu1nFUQyajbI/k1HdDJ94402lcwrD7hLcqMAvAjzwl9D7U4hWlXrUPcpLSb67omqZoLxePndTXYDzgqYfnYPcaA094YAAwyUedNnQy8E9GGofxjux/9YQB8MMuCsrK+9yTVowZEU7xz2z2Wz2YjOrWy/LlfVgHe61AbwdSXYNrCqviNPiP88/E1W9GGmTUMjplnXairYt2VrieR7VmcKyhWdHqK6ucRzsIbwgDGeXB45MtpXR7ET4GnehUZUrpNUxXsClEMa6RiAfmT0Ms829WhjuD0iHKQ4MsZ7otgBDaS0Pwx8UjPV44N/JXhk2mXrC7CTmyXD1eOHbxjcyO+FeEm01AEu1CQr7Tp4bjV68MxpPzgTDX9H6/zv8PDqZCxtQTORQH2HH9MM34R5tlv0rpxulj4a/JL0deazfpi7MEfRzMKyPsXhKkCtofBoYOsx/SUvmZhfPLQzN3DP/7Tv+Q2Go0ydCiv89DPejUdDEgCHtQZIRvgZmr0yIZMrQHN2orYie/h+r+B0F9/IfGNnYRp2TLmHLYtdjRlcVpIO4xfe1VXMAs4ezxBvehIZy5jDg/U5Ujs7dVD9BDq/YiR5aGPQxp9YM2/4eAYZnvXWUFggvYFT5XcW0QA4Jp91zaORguIEzSpOez5BBf/uCqP5CaeZ9H9WoeZDNTlc9ZQaC3CHWiIvaBV2geerjrSE8YxV3Jlx+1q5dDqP3SirbaC9sqXQRbZwf1dO48JnPWyDvGp/2sJbIA23YqKHJXvZEkerDPaLUlnCh0KoUwaUz8kurW+CNrK67I3dmD0OirzQw3OWTj1EcGDrU81ing4PhuDp/DAxTxvFER2lv0Cf2VYyol6lz4pmO0k3oERql2BHF3EqM64juN+eJ/iPn18aAYaasrpB6MC4GFeI1ZcGJy1Q4jYZl3uDaDs5BvYBOKtbamDUeaUdcGOaJBkALw2M4vRmlyezZfb1BX0MGjxP3lTG5hd2PtNoYCJj5zf2NXXn3QIDhJnNQal3OavoAMUx2aFixFKKOv+MpZ7AxLakw6SK7kjvzhVnov+b13/1yONiQElVdHAs2cDsyu96nOLgoQyYcv43LzVy86IBdsdxCLdf9QJVyhLvjUavkN2/SBLf5EE8OBrXuhFV1fO4iigqdb5SoC7WklwandA9QR4bh8EE2tIl8ovuo4tavKnxQ9IDGe4kFw0+TheErjdtmfKDrLOZVRYGwFFBk1mT+DGu9kDOsd9B5bH8+wk7+Fbz09S4UAmxdgpFeAYdmXLvQrdHVS8Ec+oAwNAcFfF1TKTEAZlnoDSTCMGKelKDgWxlOw8prFruafuNguAs2m2zdw7uqj879oUnF6vokPgq7Kjj21anQEKOpwB9ENv40nQgMs++PQK7fy+m+b4pIEXfWfeaD9xkTik9bkUFUBC6fcmso9UXPmi0jTrrbOn1yR/k1lIk0SSuFicExRtSJz1yqYU4frs4Shifg1MdulBQMt3uVUxQPhp2uTlqsvOZg2NET3snCMA+j6riyZcYzmOgrF/aohca46n6vUrBWgKGDOaEsVsK3MrWDjw9DasVp0nnlDM7/stNp/IFqeonL05EADMPKbYYu5LvljcIdU3qZ9/NeGGZrfGsNDFtHddTlSGLLpnnlm6/xnCdMsL/cyfvSFtQ9DY+wJ5uUMdQ/8fG2VTco37mjcB7q2SE8PcE/swtNz7zcIxngs9f6OeQnDkMj55rEujANvs4nUCz3XbgUVfXdG+XjaZ1oKx/jkl6pUDouWrndpx9F01P+sdPhGavnAj+ZkvNWWWiQH8UFP4o/iwvD+2oWoxsH2KN1dkpQctDO6FvSW8MHHvAO+GV15fSANYbLysurIPM54iMJwXCr6L/oLjw8n0aUFW81PY9h2jWS+Y20ZXMglw1RGsyA1MIZ31JlfVXgUOh8i2dgajIWVUMuNexePXP3X2pzlJSqBeQZ5Nt7eMvX3DwuNTcXzxEMxwR80V31lNGNfYLN0cxYpkU8xx4AWoWnfu5bwcPwMNBrg5t1YR/ADmhsx8/8wlFdNz/g+IRzOoZWnVBwlEuwZKdqci6i6jc472cnZnZ+sYqm7oLk3sr+bbu6UtlI1PCG8qZB3Y3t2Ry2J1NN3cxdr6P1PZR7wQQRpvKDa7RhUmaHFKuUXVtTU1OjFy9MAobKOKz6uDDsea1kXsIlDobd+9DBwvD6JP1tzDuK9LW0GQ3MMW1iJzhwhHvE1hH0M+MoVBAaqPpi9jA8j1o6hBZ+1YczHiHHN0D9WMUEwcEXbn4eUvBInK6/BNsUG4Y03hcHhqtD5UQXcXz2W3bZ9Xxah0EeJ9hKx2DjxmUlqmhmF+t36kXV/PjzYFqwoBXr+TDpEWHrYYjoJXehAdhLt7gIXsIwfICn8SOnWEcDuE33p9tGnrGQu+NB1af6jvPAIxd+w81Enjr6F+Lo94n2uDuL9uwQhuEWwqQxYbgJQ5SpjHIm7cRBvMaK6wynt8v24DAXxUr3e/WZimjyW9WIEUs5E0oSgOGiQPDsAj5QD3hqmt7EW01PsSOBNXelk3aPC7Q93eNH8FMWCVYoRYP1j/w5bZPzr7eE+3Cc+oZm7v0EYhRsSX6N6jTtXSWYck1AL0ZioK+vb2UiGysTdRoYPlTN+d44MFxjQ6NwHNlsHOHO/ER7w0XEw3BVwTHSD+E0oyqHY8NOP/hzoGFMXsH3vs7juV4WsjHLKX0ICLtweLbG5DeYEjVBu17J/ERfCfev4+cv85J6yLGU0Jkp87c6PKyeKnZw/Kqpqe1FTzqTymp5DwyfM27tVH4wS0tWFwvWNvXMDUS3bjbCfX19fXISMIRzIFIJEweG+Sho9K/gYNhDLTjeGL3lr5OhGzbvNjl6bw6D8ol4+CBOCI3quYzaquImF0LHZw3DVJ9b9wx86KERx7s81B5aIkdt0ZqApiy0Gi4hwkP5GEhLBIYdwTgwrFBWEqW4TUk4sBVOWeGL0AzwES0Daz6KNDubClUX5BfelE/Wqp2cEYYxLjQgqEZ6zUnAUAnjUHwY+tVCx2N0ZfquEdVR7o5F6txncI8dmYlsThVz9OKKNtgQGni0MhkY0gDWFnC++0GUlSm78dMrMGepMmC/GKE8fEm1tnyc7B0fqutHa0oCMKSTMv/WTh/MON8eGL8cbzH9iZz4K65TVgJSOMD5iqvpXn6Z4CyuXXDPu6yjl+5gYpOcRGWqbfxivGxATBjKvsRCm3HDpGUANiTS1WGN23FVBdog7ypqYbhuVJvf1KlZns/5Oaz6qwvdRWLoN1LgF039vVTXPZ8MKtAcnP5QLVU7h9GMGw/39/BlNonIlgYZjlI+fhAjZ0hpVy0Id/Cfu9iDy/nMZpAK+4g2h49QzVTRUelEX080NGljnvvIRBRgxTmD2GqAifQmFibNw1jKRIrDMNsw6cJ0+ooJWUZOhtkbfDgbF4YLpFrvm2wBhpuVwdroLb/FqLqxs+Twahbvzc0N5YyD98PEISfFjy3cDW9rq7HoiRhPEWC4acIKOjmzU4v9wz4+OvArHvpN9AdKmExSK2765BxhFYrhmxy/Xyhhfw8Mn4k2RltAk6xchXVfXgwYLucQcAOvxQt/ValQyJvyYphzc3Nzl84Iw8iF1wSceNVFnAwM0Yx+XVwYeolMOEIFDAw1dyyegKFPnImV3EzEeOwYd1x0u82HEX08GNpUBNeI1raoiYt2GiRju4U81QN2zgGDEM77GlV1wjJZ6w8K9uycPXw8ARjq7Xi8PJnVtPTTBGqE1tgKc9oqc9K57NPn9/JPi/G7jdLP1NFLJUif3EAVlOOFa8HM3e/WVpLQEiSWQtDCMPdg/Kv0ufu1ytuawrHt6KElkodmhGHqkFBTSfRILiednQ809U9ggSkNv2IrJ70NX3MBCquObOA/uTLiiugOq/GSXvzAvKHS/9Aaxc3tq/QM0Y2KpcoudUDmvIDj9RFhv/z83gtP5cY4k/pJSL9H/nJ9t/PoFd+6qC9XX9/EFr5O0sTM7IYUt+oupRoZ12qi1S34F84ShilutVCFtnlnDcM6lNJldIi9nwVn8mPCkExBFIgwpBdwRm+pH1OfLrWBvYG2r4XBSKzwJnNAjTRKcbDJuatuNeDzI1/BrIGhIaAeAX+AtJhPunDVE+prgw0P1LhidJnlo5tu8kXNWhimD0LMbr8Hhj+Ln2/NHQyf4z7lc3XVKmE20nEudHpE/fjlSd83jOqY2qBGDJNaiL7JTZsRhsdjhUmThqGXTHFzhonBMBImPcmtCQOwhU5xMxHjsbV3XHJkJRnaxZChG+nCug+k0RsRhjlo8fJfi3U7fZVkHFCYhqdgdgX48Bc5hp1ClqpD+43BOT49/B4YbhJ3RqJilE7Gb6ST1pDte2FvjFvaPWKYv72L6Ikvp20yLromqDS+kaE03pqx++WcPz4hO2MU0CQEQ0PsABgvvAc17TVrsme9eGvn4kXZlZVjqK/czzFUMplMJhZgB0LhriGMpWuDkmyYdJscahtEn46/oaVH8BVpBGJ2aE8oWFkDDxM5y5aUtjHcFSCaUDUpUV5zvArzW90FWp9JEuYwxXeEHvmdp8rkgSl/ZAvG9ZGo30H2OFRX97oXAaYs6bQCR6cbw1lcTLR1CKGfNPlB49MZ0UT5IYx2OsJMQVmCMMyH0hng/JqJRs8wmK4dxUoOfNcgL9bAcEWQTVMeleHsdsO9acZBlEKquvU6HDopNMqHO8q0dV4MNbRJYpGmAEOqQPidJczHnnQuRRNLdwGHaFEImDqzZrhCn5N+gP/QSAPDP+FX171pXVwY7sKfHwqGpbD+4nDLP7HOKWTrAyeXbdINoO5JaIwN8xrceF3J18GQbggvHyrDKTPC0ODGmyrv3MHw05B78VzAkLpgLBvHCe5CeaBslLMKBjfqK31xYHgU767fGvMv4rXDeMlHhpzobR7WFDgMKkJi4U/gBzVrFw1SZrik9RcFX4t+hxCYK0CgoqKC/3rgA1eTmsXvDGPJp15KVZbyuhJnSB4WfjemQN5ClP1Wsk+diQ5bgt6W4+bAzFk9skeL56bkPn5P7oEiAfykYGgd1x6J38q+qhTO8YnIDUZVOaHiinLP9ks+82c0MwzphFVy1/Pn+eXNQZ9J+Fo/CM0XWGf7g77OL1nN90PyuBCsjQnDn2KflOOdpGMpoQiKyr5JYi6K2uOqCZNVLSTKvB3csXmfyaOMPl8qJAN9XFx2qg5mcGYY0tdtnpCn7RzNFoZ02yk772rPnSkWNuM0NYocDnzZoXbSwJAecjU7u40eZezlyjijL/EBsJ/UNOpmP3fd2uhSfJarNDMMdSU2WeovFEOWLqFkmpqgpBMNRYON1RH/+2uMLZoJhjWTM7EjLgxTFdOHguGiNsl5rkS2cnt75LpbqudiwRvagtLbLbzFdyrdRcJ4c9qloHkDzQhDOuaUu0vxYq5gSC85eCQPw6UNPsV+mb/QU+yR+Zk4Ghl9nDBp8bAc6BYDbNcCXj7Hc8ght57RvPHfIXwhfhShxbQz6mqpK+e+eu7jPz9fhxBfGXEvsroef0wY/g2Zu59je6r5Eol6tR/dJyjfOWle3ifOD/krd2kW6zEDZV+xVM9PdNKS8iM8i/+lY8+NU8s29zD8+KLbuE/NjN2b/ZUL4Pm4Q33fB/wF8X9r4OPL93gbv9FeNCcAw4OaVh9eshbNVU+fhOyCu/pFzJ9jS0ietcxb1PfJDinrg+6+Mmc4GBooXTg/039D+uBs+PZfOfLYP8cmSqyfY9PIihcT8uQf56yM4/kdrzT7X79c34CheRi+Rz6rcidSCr88LP0e/+fYehFv1fwX50AzMQ==',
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
    9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
  ],
  coverage:
    'eNrtm9lvFMf2x88/4Fc/+YkHP/jBD5YsWbIsWUjIQgghhIgQCgI5AhkEiHAFNyC2BAIkkLA5hIQthMVAABO2xBjMZscG42XMeMEr4AVvM56xZ3qWnp7v79ddS/cwPdgQ8svN/c15qprurq6uOvWps9QQJSUpSUlKUpKSlKQkJSlJSUpSkpKUpCTlr5KsqqqqxQmvFCYH6P+NtJW9x0OHt4lS8ZfJIUzKf4LMALAp4ZVtU2ghLS3lQ3ZoaVldzebJb5udY6lkLPgvnqHM6rEMu98vjn49pecf4oEsB6tIqZG1F5Vp6glR+WLIuZCVFveFnlqm9OhoqHWWrDkVa9unoz+K4tXIIeuVMeef/e5qiLZPuyKuM+aFOZdTeSm/yh8e2M8rBVUedaTUvK0EmuAudBEdSjn1MniVFcvBhA/0fa86fJbflfq7T32x4oNN4uVR1fNYjOK/OsJKTa64dAOdlhUX9TYIO+LciOoqz2TaDmC8TlxQWK93GBUfqxSzSydHVPd9tjTmI0iUKT7uiXFXjWXZArn8pWmU1ofOFNbaWisAnupDtIm1hnU0Ww7pr251RAyV3gPl6TxeOz+qjpSwYi4AzV3zER/3y8Oqt55VXvOBf21MnNGqhhl6pQENRNSIRkNBsfRHHPwYfXqlFP5son7U6ZUH6CCiCnQbGspbOyL6HTZ1RRuJmYchC9I+Lt+ZYLbKrQNlEQUfv2WOi+Cz/X1PBMDZ+N9V9sVC1msey6rrETNKQcw3f36kK8I/Hmll+DVdlOdbNG5pnzp/Ks/fQ4WJtApS7sta4MxqrOGbQtf/bm2R00b56ej32Jd5hnNjjRbswWMTadYBXaZWW6w8RWg1pRL1V/3Jz071hbJY6TuE2oJCX3NOtmtI47f0wv0K2r9ZrRvuliCuiudnKXL9XcJoZ2fnLb6ymhAd/o6Vf3A4HI4ujLLaHxhvVXFU6M54JwKzP9AcXkK4w4vnrLIleHvVrlfN4lofItMlQ1rbvHAz2pUi2OFDvUBa8zCU1WJldTidTucqDhSjsoFjPNzmZTh4A2nnHC4MO07HIC1PIq0MvrlkgzQ39ZlIqzWRVgalK4wrAmkdzW6MZIhedwdxTSCtuWUcg+lcD/3NQxg1Pu6e0+nGqNN5T6/MRNRAWgHDk5eIvDiuV+qw+wZKv4BDr6S7cY0OQDU23o8iWEGZCvbqlW36ALxEZGU80qgT6xIh7QEjqr0ZsOPDIe017ubnZE+KtGX+V5ZaY3CHHdJOOtr/b5C2F71/XeOvtVSyQxpdwbmpPH8H5SbSrpFyU1QWYeMxldOhFANfXkTYsCNeNFH48g3XNLEab5C/30TakKXpuohpvtGneCgNrLbd7b8Xdwmz7Ze23e8zpo281IWjdBRdoqJBIO0IBtOoCsa6oAWu1zlUjEHxfC0k0ipw0mLcwvPvN5B/mRXGsZauoM0oz9TUj6kSd8VNm+p+MJ+YVV32jo5JT/gEfQTNWNupozpcc3yMSLQAYOuX0yXdzeidF4qupekKFjGkaUSVeCVWVpHZtA+rZHmavsanBzE7HmlEVRY9eANpG7Xo12SHNKyJahJp4RkCaXlqdAVtA99z9B6kDzE7JDuI9bRaY4qUq39PzjizN1JULNP3nfOyO2KnjUHadA2f0DJoRuV3/FyLmpO4w9wF+LL7xZQ8RTWdszKpk9/1BtJO434CpGUpg1PyQv800iKYafv7G0hLJDFII1r7X4C0ccsExSDtLG5Nzcozg2R9P1DvMVZcxa111kYdLhH1sk3P2bsgejEo7N6fUfV99JFsof65xd9Xn1tfNBwQ7L3yQtVUtVc4jk9w6t0/uw4HeMmLxbQSHr61Xl4kkba9vJjostVJ+A4veGlr1CGR1oivzFtc+DbmPTmBUD4rubGBSplfQ1/qzs4e6RLSK+syuQFrg7Ts4SO70OTNubE/LEPIGJ/9wbzjXv/RZ9fEltGCZxakURdD2iHo+0jpk/USaVlhFL4daZ/DRUT7Ts2dGtLy+UvzRyUOYpE2jGa8lEhDqUDaQcMVHGbqwnpQzXaWXRgmopc4JpFGrWB+aACfExXtXRqHtFkcaWzhv8A5KuHTeBK/daPrJk4Le7Yd/jxWXhENTR8SJrVxqyvTDmnTVU8CpJ3DRl/TpGo4s8ajDl+USKtSAvUiZHDKpbpucFXMqAmNV0qkHR+K+O5ly5ABIK6k3QuEnX6uvyqOjoa7l/HIRIxH+QLA9xakVWGkIA5p11Hj99SpHbw15eBwWIZKfvFoY6LXwUi5EqrJkB0N/BEW0aNxrOlUA0uMcnq5W/U8mWftdbdQiiIiHqc4YBgNQ9inVzqw5AQ2foM/jH1uDIeoYBx7mOGg33aNhQwyOWpkZiboT4C046YR8Ta5hZt2P2fvrhvb3d+5ezG/aUBuQJsDGKjtEbWCQASdWbYt74xlai02mJujGlwiK++DtIyAMk3uZrM3jEGVsUWJNMMwGcIx6Uk0BkPcXE8d9BVKpHVjKDx2hzX3EcIPlVBVusUnFEg8pk20qNy524IRog3CJSW6rjaa79zqH50jyXC4E0b4h4gqnYawvXcEEac12Jn1gk/Xw47FkZLum1WPROc2BUMZAmmrVp2O+KczpWi1RI6Nb3nNFCkx0o6aDH4XpNWhN80Waa8G4WoUSFP7XXP5kJYYfWvnASK9B9MGcEEv/2TEuJqY52kgLdfLnbgKROr3mTOXCGnX0UgO3GADjScedeyx8AK3AxDrlFrQAneqJcywk+yQRq06Se2QNthP9yOThm460P3HBM4IpAVa/XjKg4YIPPfjd/E1SkdQgOsoAq0jzFum7LIy4G7Zr8Jf8D7sg0TaeKsXL9mVb2M8yt8dfivSbmF8EdkgbWAQL0fwNW9totUjTKtbUNoDYnUG4WsLolJ01H1/ECbSFCDKtK8SL+90ckcgu6wB3rKyU/FIS53AElqCiVTmuu+6h7Pn+Z61C745zXw1ZSu62oyyPSfd4XA0hTDMne/Cu6hOgLR5Qe+3OZPD4RqPbMTJ03YauS0C7SPQnn0moFG4Ul0vXzmCQB4d2m7TwBmcsFZvmtXP1TOv+hkHv3S5gvC5XHYpjscNutga84fxxDTQy8KViZBWjb400y9A70LhlP80QyKtWXteF+DKtxnwtIS4s6r7Q24RTqTVYwC6mBWQG8SJ/HrD5Hj74I5DbTmWIwxAQ9gymV3SGYFLhgbSeuBgC9BZXTpCfeeq73IPV0lp5aiaYTyuHeHbdsubSHvJB5ilByrIkh5g++kptNO+ioqKFcKuMnMfdkibLl/qzrRFWt99VDZJpJ3GST6kF42+tXG+6LG0UYxmMZVoN2L8tzjSmpxeETJIvRkCXBvjkTbb6KMGFsRYjXHdeGDBfXRF26LdWCAt7IhU+M0Aoyg3xGvJHmlHrevHgrQvcIGKcHuyCf7pTCadMD7KGPgNtAZhpsoT2ErLMca+TcU6+pIjLWUCX31cOAZhpXMY6FdCWEM5JtIW07xoNNPWo3xhQdoNBNaSHdIuXsOp37gNq2IlzYmyOc1So2voXwin8wZW0TaEU3hHl9EKC9I6i7K57dGPHZR6u3xavONpRRrdxxUq5d78TzjdjqoKbJG4hJtP0F3U0g545Nq8jonF0sJompYAabQlzNMiH/Wog8U0s/Ezu0k56zlrG35Pe1E9Tf1ZvDO73IeozBe21tcH+gw7McuFfjTOtG7/FlgWx6RgIZ/v6U/ZGGUKt5+vrEzbMIEua+2658QuE2kTO2cnQNp1eBeaD+Xd5Wt7frCHTKRRtu5JMuXbAV8e7TajHsXCuqZUF07m/yFstvN69lGsxsTiRvfihBfX9pt6sRcvuUnRUvm4ldzFzrM81vOMLnN8zwCOH72qRLbqlQs8qhdjpR3gK6u5rq7uCFnSAyy2cAxddB9gt82H5nQ2TwVpYa9c2rFIG/gaXzdLpGUqvW9YaeckVL318/jndBiAuSEynkCP3MyyT76EsmgSpNEY9osoA4XCKEFY5ZHLAwCuW3KCPqlT38JXkABpWSFfqn16YEpS6JjQpAdmxNImsJThNmDetVhXKBFL+4Rr/M44pC2C3xj4NDOW5seSSZEWtVI5BmlXceoWNyFVPYLKg33rjQDEGD41g3FBti8sxgRRoQVpayynF7S+qj12sbQYpK1CN3Vzz2Adysdf9TRFOcay3ZBplXmRUG6jmaw7irCE0zedIngch7S0gchttn891Tr96HdFV77DXLWzcTfPZEwr0TS+PL8MXYweHHnKvNv2nGF02/q4l+Ww8xTDeek2LiHa9Gccz9zwhFRED1bTYqnlMUj7GYr45pyihUT5YLmUu1yrDP1NycwgykOEJzHcROlmEy9EKpVW6bpSJBVm1/1bFbEQsJNf3NA6S/hifOgwhDmei672AkMyL7G9RfjH1S0PhvLD+8bZWLcZ/ZxIMWNp3CwvNmJpp8tXSqRlhLDs7Y7nDsNT7sPBtzueecV7ibLM9MCBQ1CX2iFtMONMeqtEmk5Ljcy+DfGopLUH+zFg5HBOCcdzPUIsbbzi+lFD627EIS1L3+8ygSxhd/fLJTwEzAf4OYy0EVQgOMuMaNbLeOiYJar2BtLIwUN+74e0UdzdVhqDNC8b/RikLdFJIZC2Atr3xcXFxXPikLZYX26xSPPJCFNipKmqtv09kOa2QdoSHapWpFk06dMH/Rp3l2ORNoHllq/o0wq1PlZM19pwSulzi73JD3Me6lCqBvOl1xY9aAlfa8MJkLaHheX0M2HnKa9KUUptJyVtXZrdz8sP4vRNbSvL/mV4PDm6JnKrq/u30iA1dbMNuYNWhBBaZNPEsdjTNuWxRhu9K9J21e6yRHsrLeGMY/SDaSZakLZfC0lHZhvGs2gTn6wjDQ0NTUCDgYCCqDqHvgIb+LQJbTnt5CYb0WfwisYKoc6iQ/IK0Qa/KuOBG2oP23c6ZW+LJmJpMY7nCNR6y/JJXSeM7SOhr0JKb5Qt6Bw12t3dHcRWE2mN7NPz1cgnNENhGm8g7bbQsoRISw/oDQ3g0CRIQ6SA9umrULy0XbhWsUgbMpgrkVYY5UiboUaLaDPC2XE9yA9H19IqLbpQxtJaeCJ8A/wFepTtVhzSyIPd9I0ceN2s3y8DYboX+lwYzu60FlSZBnqdKD4S3bdD2iHzvndH2gJdoY6bSFtBc6NqJv/sjTR/qIPNbhhrdQdAzEIJ0Wp5DCTG8dxBc94ZaXuvwVvwLkjLUqMraU2Ue8i647kJoRTe0Q203g5pGXXVKTQvCH6gaKO5MGgAn+vuMv+KC2iVEc1hdaIAaov0rHqgzJUHIMLyCESRYsZADUaGEiDt9NQynlUWOlhlfzS3fMic6of5mxSOdSrIOoL9g4YmFIbR2RXFxCybFpaZxzaMkBXmTwFp7QlOdutEGLPcZR633oVga8Dcak2kLQ9jSA/GMa3qhetZwOKYmI5nLbzOgPCKz8DfGpT2ZKNlDNvhcYbAA7l0dxhR8xjXS+syKYL1BBEtLK+w+Zrm0gJr9a4M9qT2jx77bCenwI+GVfOExSZmAE1NveBxzDIo7RPmubSmfgQ+FSurTbcG18YBhUoRbn0FfDHJubQWeNrCPAZjIK0ogsO8tXa96QW2SKPnYkhvQ+kIicMvMT24gUBHkB/uNpC2HipzJerhc75C4JN4pF2G0hYUrVFmGOFMyaoe6uYUy/XhLK2HtjwOaeui6NF7vd8WaelKMOO9kZbmR/VdxTw9M1IxKF57EUqLV2wTlUY83if2Y3S1qmOpcUijCgTbvLZI09MDqsORboe0+SkvRWD1JLttwduRRmXwtyr4TTQw8UwR5+0fwf9swtZKa0f3b/WGeWfstQqGWl6IXg9WDMivmK5GVaHaTWgntxiDY3DnVJoR4E4Ipy/XjYC+TmX20KsmQNo5acS/VUrVK/aZUBe1NcgknhHWMrezNEf4NfvanX1hxfHMmn6zRJKs4fNpyuupdKfDkheNlYeqPAwxMzJmuXDErY2ZjoWJtL0xAfCZ1eNmuj0Gaem33JGxX8RRspNuzS3+i7AgEjGPWkyv9Kijcqza/C1bzMZiMp4r0PPOGdwSVeadC2r92sh64RXpHv33TJOMSL3SI2zVUpfqLsuQSXV/0wozDaLL3nig0PnRiNK+2ybjGfPvgbxHHnXwhPXkSAU8OWaygTUZj7Rv5ZBeHVNHS2zsRKKLLi2E9mzzEEcLP6iddmEw7G9bF58eoJQro+rIJXnU7zmem+noJ1TDj/TegTdd705LHNJOcD24aos0qsXh93c8N/er49XwMzwpaqUScghAnXFHXL/yXqc/CXsvRUSE9psBNfh8XbyVRmkPg8EaIDUeaZffiDjHII0+CXEz55Flft6CNLrs0cZ+kQ3UKKFq7iSkPw4Ham2RlnfPpY43ysjwzsFIsJsRNqch6Dvvkl/RJP+IQzdxh57xf/nMU6LbKHNEngEtEWeTqIjPjwxT9SLLHmk3rQGEPyvzS5Xmb971oUuw/LHzJ+uB1sQypM2c/KaV5cX0nyt7LOm1pNicD2pHw9/4+hnQYv62vrZcnHDMqlLskfagRpdrf3nXpm0j+op7/G+VVDe2f6iXBt/0ngqh/PWzkDmMLQmtLEuu2oq0/IFQ3ofsw8i7A3LawLDcgOaPd03lkQWa4x+/ZO9HNya59Va9KJv1tyLtnf+2zuze3r+8azejbY4QSie7bZNzEL7cfzTSTgzFxDdjJb05mmeHtBvhv9+SWWg6apX9BVN5Yu79Wf/4FXvoQpJaSXkfmVPrU4dKJr3tCILdGz7YS/8WpNWGWt620OfZWmm5Of8Bc5Ql/6Y2Ny2psUlJSlKSkpSkJCUpCeV/ANtUHIU=',
};
