{"chess", 200},
