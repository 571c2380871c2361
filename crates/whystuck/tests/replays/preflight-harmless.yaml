evidence:
  answered:
  - objects:
      detail: metadata
      filter: finalized
      kind: ConfigMap
  - objects:
      detail: metadata
      filter:
        owned-by: 00000017-0000-4000-8000-000000000017
      kind: ConfigMap
  - objects:
      detail: metadata
      filter: all
      kind: ConfigMap
      namespace: harmless
  - objects:
      detail: metadata
      filter: finalized
      kind: PersistentVolumeClaim
  - objects:
      detail: metadata
      filter:
        owned-by: 00000017-0000-4000-8000-000000000017
      kind: PersistentVolumeClaim
  - objects:
      detail: metadata
      filter: all
      kind: PersistentVolumeClaim
      namespace: harmless
  - objects:
      detail: metadata
      filter: finalized
      kind: Pod
  - objects:
      detail: metadata
      filter:
        owned-by: 00000017-0000-4000-8000-000000000017
      kind: Pod
  - objects:
      detail: full
      filter: all
      kind: Pod
      namespace: harmless
  - objects:
      detail: metadata
      filter: finalized
      kind: ServiceAccount
  - objects:
      detail: metadata
      filter:
        owned-by: 00000017-0000-4000-8000-000000000017
      kind: ServiceAccount
  - objects:
      detail: metadata
      filter: all
      kind: ServiceAccount
      namespace: harmless
  - objects:
      detail: full
      filter: all
      kind: Deployment.apps
  - objects:
      detail: metadata
      filter: finalized
      kind: ReplicaSet.apps
  - objects:
      detail: metadata
      filter:
        owned-by: 00000017-0000-4000-8000-000000000017
      kind: ReplicaSet.apps
  - objects:
      detail: metadata
      filter: all
      kind: ReplicaSet.apps
      namespace: harmless
  discovery:
    broken: {}
    resources:
    - aliases:
      - cm
      deletable: true
      kind: ConfigMap
      namespaced: true
      plural: configmaps
      versions:
      - v1
    - aliases:
      - pvc
      deletable: true
      kind: PersistentVolumeClaim
      namespaced: true
      plural: persistentvolumeclaims
      versions:
      - v1
    - aliases:
      - po
      deletable: true
      kind: Pod
      namespaced: true
      plural: pods
      versions:
      - v1
    - aliases:
      - sa
      deletable: true
      kind: ServiceAccount
      namespaced: true
      plural: serviceaccounts
      versions:
      - v1
    - aliases:
      - deploy
      deletable: true
      kind: Deployment.apps
      namespaced: true
      plural: deployments
      versions:
      - v1
    - aliases:
      - rs
      deletable: true
      kind: ReplicaSet.apps
      namespaced: true
      plural: replicasets
      versions:
      - v1
  objects:
  - detail: metadata
    kind: ConfigMap
    metadata:
      annotations:
        kubernetes.io/description: (withheld)
      creationTimestamp: "2025-01-01T11:59:28Z"
      finalizerManagers: {}
      labels: {}
      name: kube-root-ca.crt
      namespace: harmless
      uid: 00000001-0000-4000-8000-000000000001
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:28Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: harmless
      name: harmless
      uid: 00000017-0000-4000-8000-000000000017
    spec:
      finalizers:
      - kubernetes
    status: {}
  - detail: full
    kind: Node
    metadata:
      annotations:
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:58:53Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000018-0000-4000-8000-000000000018
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:58:53Z"
        lastTransitionTime: "2025-01-01T11:58:53Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:53Z"
        lastTransitionTime: "2025-01-01T11:58:53Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:53Z"
        lastTransitionTime: "2025-01-01T11:58:53Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:53Z"
        lastTransitionTime: "2025-01-01T11:58:53Z"
        message: kubelet is posting ready status
        reason: KubeletReady
        status: "True"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        pv.kubernetes.io/bind-completed: "yes"
      creationTimestamp: "2025-01-01T11:59:36Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pvc-protection
      labels: {}
      name: data
      namespace: harmless
      uid: 00000021-0000-4000-8000-000000000021
    spec:
      volumeName: harmless
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:39Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: harmless
      uid: 00000025-0000-4000-8000-000000000025
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-5stn9
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-5stn9
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:51Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:39Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:51Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:51Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:39Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://2fdb18310a04cbd8e6c5fe24d732b4247aacaaa9dd01e81f27ac5bf3f3e04322
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      generateName: web-5747bb4fd6-
      labels:
        app: web
        pod-template-hash: 5747bb4fd6
      name: web-5747bb4fd6-mtmf6
      namespace: harmless
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: web-5747bb4fd6
        uid: 00000026-0000-4000-8000-000000000026
      uid: 00000027-0000-4000-8000-000000000027
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-s7wdr
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-s7wdr
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:54Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:54Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:54Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://be2c851d8fe229e3bff51a108d092d9732d2ed5d9e3557417f7b8cc586914cd8
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      generateName: web-5747bb4fd6-
      labels:
        app: web
        pod-template-hash: 5747bb4fd6
      name: web-5747bb4fd6-x64zv
      namespace: harmless
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: web-5747bb4fd6
        uid: 00000026-0000-4000-8000-000000000026
      uid: 00000028-0000-4000-8000-000000000028
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-84bl7
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-84bl7
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:51Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:51Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:51Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://f73051c0bd458e407070339128d40e36836b92cef1f2901196426303f2c7965c
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: metadata
    kind: ServiceAccount
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:28Z"
      finalizerManagers: {}
      labels: {}
      name: default
      namespace: harmless
      uid: 00000029-0000-4000-8000-000000000029
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      labels: {}
      name: web
      namespace: harmless
      uid: 00000056-0000-4000-8000-000000000056
    spec:
      replicas: 2
      suspend: false
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:54Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ReplicaSet "web-5747bb4fd6" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 2
  - detail: metadata
    kind: ReplicaSet.apps
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: (withheld)
        deployment.kubernetes.io/max-replicas: (withheld)
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      labels:
        app: web
        pod-template-hash: 5747bb4fd6
      name: web-5747bb4fd6
      namespace: harmless
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: Deployment
        name: web
        uid: 00000056-0000-4000-8000-000000000056
      uid: 00000026-0000-4000-8000-000000000026
question:
  overdue: 30
  topic:
    preflight:
    - kind: Namespace
      name: harmless
      namespace: null
time: "2025-01-01T12:00:00.618433982Z"
