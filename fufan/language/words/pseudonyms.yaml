# What stands in for a guest's details in an exported session. Each must read as a name, and as nothing else.
surnames: 赵孙郑冯蒋韩曹邓潘魏
long_surnames: [司徒, 上官, 夏侯, 慕容]
given_characters: 宇婷浩敏磊静涛娟鹏玲
english_given: [alice, brian, diana, ethan, helen, jason, laura, kevin, nancy, simon]
english_family: [archer, bennett, dalton, ellison, foster, harlow, mercer, norris, sutton, warren]
english_titles: [mr, mrs, ms, dr]
places: [示例, 虚构, 某某, 云杉, 望江]
english_place: example
# These give an address its form, and stay.
address_characters: 省市区县镇村路街道巷弄号楼栋幢单元室层座厦园院小大
address_words: [street, st, road, rd, avenue, ave, lane, drive, flat, apartment, apt, building, house, floor, room, unit]
